// How a fused op joins TF.js's autodiff. TF.js carries the gradients of activations from op to op. Each op adds the
// gradients of its weights straight into the optimiser's flat buffers, and skips what no trained weight needs.
import { customGrad, dispose, type GradSaveFunc, type Tensor, tidy } from '@tensorflow/tfjs-core';
import type { Device } from '../device.ts';
import type { View } from '../kernels.ts';
import type { RowRange } from '../ops.ts';
import type { Weights } from './weights.ts';

export interface Gradient {
  readonly rows: RowRange;
  readonly view: View;
}

export interface TrainingPass {
  readonly gradients: ReadonlyMap<string, Gradient>;
  /** What TF.js differentiates with respect to. It stands in for the weights, as an input of the lowest trained ops. */
  readonly anchor: Tensor;
  /** The activations that depend on a trained weight. */
  readonly tracked: WeakSet<Tensor>;
}

export interface Context {
  readonly device: Device;
  readonly weights: Weights;
  /** Whether matrix products may round their operands. */
  rough: boolean;
  /** Set while the optimiser runs a forward and backward pass. */
  pass?: TrainingPass;
}

export interface Forward {
  readonly value: Tensor;
  /** Every tensor that `backward` reads. Their data lives until then, even if the handles are disposed. */
  readonly saved: readonly Tensor[];
  /** The gradient of each input. It may omit those for which `needsGradient` is false. */
  readonly backward: (dy: Tensor) => (Tensor | undefined)[];
}

export function gradientOf({ pass }: Context, weight: string): Gradient | undefined {
  return pass?.gradients.get(weight);
}

export function needsGradient({ pass }: Context, x: Tensor): boolean {
  return pass?.tracked.has(x) ?? false;
}

/** Runs an op of these inputs and this weight. `forward` is told whether its `backward` will be called. */
export function differentiable(
  context: Context,
  inputs: readonly Tensor[],
  weight: string | undefined,
  forward: (learning: boolean) => Forward,
): Tensor {
  const { pass, device } = context;
  const tracked = inputs.filter((x) => needsGradient(context, x));
  if (!pass || (tracked.length === 0 && !(weight && gradientOf(context, weight)))) {
    return tidy(() => forward(false).value);
  }
  const op = customGrad((...args) => {
    const { value, saved, backward } = forward(true);
    (args.at(-1) as GradSaveFunc)([...saved]);
    const gradFunc = (dy: Tensor, copies: Tensor[]): Tensor[] =>
      tidy(() => {
        const gradients = backward(dy);
        // TF.js would hold these to the end of the pass, which doubles its peak memory.
        dispose([dy, ...copies]);
        if (tracked.length === 0) return [device.empty([])];
        return gradients.filter((_, i) => tracked.includes(inputs[i])) as Tensor[];
      });
    return { value, gradFunc };
  });
  const result = op(...(tracked.length > 0 ? tracked : [pass.anchor]));
  pass.tracked.add(result);
  return result;
}
