// Gradients and moments lie in flat buffers beside the weights. A step is one sum and one update for each run of
// trained weights, in place, and the norm never leaves the device.
import { dispose, type Tensor, tidy, valueAndGrad } from '@tensorflow/tfjs-core';
import { type View, viewOf } from '../kernels.ts';
import type { AdamSettings, Optimizer, OptimizerState, RowRange } from '../ops.ts';
import type { Context, Gradient } from './context.ts';
import { type MuonMatrix, muonStep } from './muon.ts';
import { squaredNormOf } from './squared-norm.ts';
import type { Weights } from './weights.ts';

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
  private readonly matrices: (MuonMatrix & { gradient: Tensor; mean: Tensor })[] = [];
  private readonly moments = new Map<string, View>();
  private readonly gradients = new Map<string, Gradient>();
  private steps = 0;

  constructor(
    private readonly context: Context,
    trained: ReadonlyMap<string, RowRange>,
    byMuon: ReadonlySet<string> = new Set(),
  ) {
    const { device, weights } = context;
    const runs = findRuns(weights, new Map([...trained].filter(([name]) => !byMuon.has(name))));
    const zeros = (count: number, { size }: View): Tensor[] =>
      Array.from({ length: count }, () => device.zeros([size]));
    // All or none: if memory runs out half way, `tidy` frees what was taken.
    const tensors = tidy(() => [
      ...runs.map(({ values }) => zeros(3, values)),
      ...Array.from(byMuon, (name) => zeros(2, weights.view(name))),
    ]);
    for (const [i, { values, members }] of runs.entries()) {
      const [gradient, mean, variance] = tensors[i];
      this.buffers.push({ values, gradient, mean, variance });
      for (const { name, rows, view } of members) {
        const part = (buffer: Tensor): View => viewOf(buffer, view.offset - values.offset, view.size);
        this.gradients.set(name, { rows, view: part(gradient) });
        this.moments.set(`${name}.mean`, part(mean)).set(`${name}.variance`, part(variance));
      }
    }
    for (const [i, name] of [...byMuon].entries()) {
      const [gradient, mean] = tensors[runs.length + i];
      this.matrices.push({ shape: weights.shape(name), values: weights.view(name), gradient, mean });
      this.gradients.set(name, { rows: trained.get(name)!, view: viewOf(gradient) });
      this.moments.set(`${name}.mean`, viewOf(mean));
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

  step(settings: AdamSettings): void {
    const { rate, beta1, beta2, epsilon, maxNorm } = settings;
    const { device, weights } = this.context;
    weights.changed();
    this.steps++;
    const correction = Math.sqrt(1 - beta2 ** this.steps);
    const corrected = { rate: (rate * correction) / (1 - beta1 ** this.steps), epsilon: epsilon * correction };
    tidy(() => {
      const gradients = [...this.buffers, ...this.matrices].map(({ gradient }) => gradient);
      const squaredNorm = squaredNormOf(device, gradients);
      for (const run of this.buffers) device.kernels.adam({ ...run, ...corrected, squaredNorm, maxNorm, beta1, beta2 });
      for (const matrix of this.matrices) muonStep(this.context, matrix, squaredNorm, settings);
    });
  }

  readGradient(name: string): Promise<Float32Array> {
    return this.context.device.backend.download(this.gradients.get(name)!.view);
  }

  async readState(): Promise<OptimizerState> {
    const moments = new Map<string, Float32Array>();
    for (const [name, view] of this.moments) moments.set(name, await this.context.device.backend.download(view));
    return { steps: this.steps, moments };
  }

  writeState({ steps, moments }: OptimizerState): void {
    this.steps = steps;
    for (const [name, view] of this.moments) this.context.device.backend.upload(view, moments.get(name)!);
  }

  dispose(): void {
    for (const { gradient, mean } of this.matrices) dispose([gradient, mean]);
    for (const { gradient, mean, variance } of this.buffers) dispose([gradient, mean, variance]);
  }
}
