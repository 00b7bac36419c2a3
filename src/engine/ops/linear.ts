// The bias rides on the product, the activation overwrites it, and the bias's gradient comes with the matrix's.
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Activation } from '../../core/model/config.ts';
import { type Operand, viewOf } from '../kernels.ts';
import type { Affine, RowRange } from '../ops.ts';
import { type Context, differentiable, gradientOf, needsGradient } from './context.ts';

/** A layer, or the part of it that makes some of its outputs, applied to `rows` rows. */
export interface Product {
  readonly layer: Affine;
  readonly outputs: RowRange;
  readonly rows: number;
  readonly x: Operand;
}

export function allRows({ weights }: Context, name: string): RowRange {
  return { first: 0, count: weights.shape(name)[0] };
}

export function project(context: Context, { layer, outputs, rows, x }: Product, out: Operand): void {
  const { device, weights, rough, pass } = context;
  const [b, bias] = [weights.view(layer.weight, outputs), weights.view(layer.bias, outputs)];
  // In training a weight is used once before it changes, so there is nothing to keep.
  const packedB = rough && !pass && outputs.first === 0 ? weights.packed(layer.weight) : undefined;
  const shape = { m: rows, n: outputs.count, k: x.size / rows };
  device.kernels.matmul({ a: x, b, packedB, bias, out, ...shape, transposeB: true, rough });
}

/** Adds to the gradients of the layer's trained rows, which must lie among `outputs`. Writes `dx` if given. */
export function projectBackward(
  context: Context,
  { layer, outputs, rows, x }: Product,
  dy: Operand,
  dx?: Operand,
): void {
  const { rough } = context;
  const { kernels } = context.device;
  const width = x.size / rows;
  const trained = gradientOf(context, layer.weight);
  if (trained) {
    kernels.matmul({
      a: viewOf(dy, trained.rows.first - outputs.first),
      transposeA: true,
      strideA: outputs.count,
      b: x,
      out: trained.view,
      accumulate: true,
      sums: gradientOf(context, layer.bias)?.view,
      m: trained.rows.count,
      n: width,
      k: rows,
      rough,
    });
  }
  const b = context.weights.view(layer.weight, outputs);
  if (dx) kernels.matmul({ a: dy, b, out: dx, m: rows, n: width, k: outputs.count, rough });
}

export function linear(context: Context, x: Tensor, layer: Affine, activation?: Activation): Tensor {
  const { device } = context;
  const product = { layer, outputs: allRows(context, layer.weight), rows: x.shape[0], x };
  return differentiable(context, [x], layer.weight, (learning) => {
    const value = device.empty([product.rows, product.outputs.count]);
    project(context, product, value);
    const slope = activation && learning ? device.empty(value.shape) : undefined;
    if (activation) device.kernels.activate({ x: value, slope, activation });
    return {
      value,
      saved: [...(gradientOf(context, layer.weight) ? [x] : []), ...(slope ? [slope] : [])],
      backward(dy) {
        const dProduct = slope ? device.empty(dy.shape) : dy;
        if (slope) device.kernels.elementwise({ operation: 'multiply', a: dy, b: slope, out: dProduct });
        const dx = needsGradient(context, x) ? device.empty(x.shape) : undefined;
        projectBackward(context, product, dProduct, dx);
        return [dx];
      },
    };
  });
}
