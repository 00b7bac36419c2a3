// Dropout, the residual sum and layer norm in one pass over each row. The dropout mask is a hash, made again on the
// way back.
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Dropout } from '../kernels.ts';
import type { Affine } from '../ops.ts';
import { type Context, differentiable, gradientOf } from './context.ts';

export function addNorm(context: Context, x: Tensor, residual: Tensor, norm: Affine, dropout: Dropout): Tensor {
  const { device, weights } = context;
  const [rows, width] = x.shape;
  return differentiable(context, [x, residual], norm.weight, () => {
    const [out, normed, inverseStd] = [device.empty(x.shape), device.empty(x.shape), device.empty([rows])];
    const shared = { rows, width, normed, inverseStd, gain: weights.view(norm.weight), dropout };
    device.kernels.addNorm({ ...shared, x, residual, bias: weights.view(norm.bias), out });
    return {
      value: out,
      saved: [normed, inverseStd],
      backward(dy) {
        const [dx, dResidual] = [device.empty(x.shape), device.empty(x.shape)];
        device.kernels.addNormBackward({ ...shared, dy, dx, dResidual });
        const [dGain, dBias] = [gradientOf(context, norm.weight)?.view, gradientOf(context, norm.bias)?.view];
        if (dGain && dBias) device.kernels.normGradients({ rows, width, dy, normed, dGain, dBias });
        return [dx, dResidual];
      },
    };
  });
}
