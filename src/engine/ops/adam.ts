// Gradients and moments lie in flat buffers beside the weights. A step is one sum and one update for each run of
// trained weights, in place, and the norm never leaves the device.
import { dispose, type Tensor, tidy, valueAndGrad } from '@tensorflow/tfjs-core';
import { type View, viewOf } from '../kernels.ts';
import type { AdamSettings, Optimizer, RowRange } from '../ops.ts';
import type { Context, Gradient } from './context.ts';
import type { Weights } from './weights.ts';

/** Partial sums of a run's squared gradient. */
const PARTS = 256;

interface Run {
  values: View;
  readonly members: { name: string; rows: RowRange; view: View }[];
}

/** Joins neighbouring weights. The padding between them has no gradient, so it stays zero. */
function findRuns(weights: Weights, trained: ReadonlyMap<string, RowRange>): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  for (const name of weights.names()) {
    const rows = trained.get(name);
    const whole = rows?.count === weights.shape(name)[0];
    if (rows) {
      const view = weights.view(name, rows);
      if (!whole || open?.values.tensor !== view.tensor) runs.push((open = { values: view, members: [] }));
      open.values = { ...open.values, size: view.offset + view.size - open.values.offset };
      open.members.push({ name, rows, view });
    }
    if (!whole) open = undefined;
  }
  return runs;
}

export class FusedAdam implements Optimizer {
  private readonly buffers: { values: View; gradient: Tensor; mean: Tensor; variance: Tensor }[] = [];
  private readonly gradients = new Map<string, Gradient>();
  private steps = 0;

  constructor(
    private readonly context: Context,
    trained: ReadonlyMap<string, RowRange>,
  ) {
    const runs = findRuns(context.weights, trained);
    // All or none: if memory runs out half way, `tidy` frees what was taken.
    const tensors = tidy(() => runs.map(({ values }) => [0, 1, 2].map(() => context.device.zeros([values.size]))));
    for (const [i, { values, members }] of runs.entries()) {
      const [gradient, mean, variance] = tensors[i];
      this.buffers.push({ values, gradient, mean, variance });
      for (const { name, rows, view } of members) {
        this.gradients.set(name, { rows, view: viewOf(gradient, view.offset - values.offset, view.size) });
      }
    }
  }

  backward(losses: () => Tensor): Tensor {
    return tidy(() => {
      const anchor = this.context.device.empty([]);
      this.context.pass = { gradients: this.gradients, anchor, tracked: new WeakSet() };
      try {
        return valueAndGrad(losses)(anchor).value;
      } finally {
        this.context.pass = undefined;
      }
    });
  }

  step({ rate, beta1, beta2, epsilon, maxNorm }: AdamSettings): void {
    const { device } = this.context;
    this.steps++;
    const correction = Math.sqrt(1 - beta2 ** this.steps);
    const corrected = { rate: (rate * correction) / (1 - beta1 ** this.steps), epsilon: epsilon * correction };
    tidy(() => {
      const [parts, squaredNorm] = [device.empty([PARTS * this.buffers.length]), device.empty([1])];
      for (const [i, { gradient }] of this.buffers.entries()) {
        device.kernels.sum({ x: gradient, squares: true, out: viewOf(parts, i * PARTS, PARTS) });
      }
      device.kernels.sum({ x: parts, squares: false, out: squaredNorm });
      for (const run of this.buffers) device.kernels.adam({ ...run, ...corrected, squaredNorm, maxNorm, beta1, beta2 });
    });
  }

  readGradient(name: string): Promise<Float32Array> {
    return this.context.device.backend.download(this.gradients.get(name)!.view);
  }

  dispose(): void {
    for (const { gradient, mean, variance } of this.buffers) dispose([gradient, mean, variance]);
  }
}
