import * as tf from '@tensorflow/tfjs';
import type { AdamSettings, Optimizer, OptimizerState, RowRange } from '../ops.ts';
import { muonStep } from './muon.ts';

interface Slot {
  readonly weight: tf.Variable;
  readonly rows: RowRange;
  readonly mean: tf.Variable;
  /** Absent under Muon. */
  readonly variance?: tf.Variable;
  gradient?: tf.Tensor;
}

/** Adam with the gradient's norm clipped, as PyTorch defines both. */
export class PlainAdam implements Optimizer {
  private readonly slots = new Map<string, Slot>();
  private steps = 0;

  constructor(
    weights: ReadonlyMap<string, tf.Variable>,
    trained: ReadonlyMap<string, RowRange>,
    byMuon?: ReadonlySet<string>,
  ) {
    for (const [name, rows] of trained) {
      const weight = weights.get(name)!;
      const [mean, variance] = (byMuon?.has(name) ? [0] : [0, 1]).map(() =>
        tf.tidy(() => tf.variable(tf.zerosLike(weight))),
      );
      this.slots.set(name, { weight, rows, mean, variance });
    }
  }

  backward(losses: () => tf.Tensor): tf.Tensor {
    const slots = [...this.slots.values()];
    return tf.tidy(() => {
      const { value, grads } = tf.engine().gradients(
        losses,
        slots.map((slot) => slot.weight),
        undefined,
        true,
      );
      for (const [i, slot] of slots.entries()) {
        const { weight, rows, gradient: earlier } = slot;
        let gradient = grads[i] ?? tf.zerosLike(weight);
        if (rows.count < weight.shape[0]) {
          const trained = new Float32Array(weight.shape[0]).fill(1, rows.first, rows.first + rows.count);
          gradient = tf.mul(
            gradient,
            tf.tensor(
              trained,
              weight.shape.map((side, axis) => (axis === 0 ? side : 1)),
            ),
          );
        }
        slot.gradient = tf.keep(earlier ? tf.add(earlier, gradient) : tf.clone(gradient));
        earlier?.dispose();
      }
      return value;
    });
  }

  step({ rate, beta1, beta2, epsilon, maxNorm }: AdamSettings): void {
    const slots = [...this.slots.values()];
    this.steps++;
    tf.tidy(() => {
      const norm = tf.sqrt(tf.addN(slots.map((slot) => tf.sum(tf.square(slot.gradient!)))));
      const clip = tf.minimum(1, tf.div(maxNorm, tf.add(norm, 1e-6)));
      for (const slot of slots) {
        const { weight, mean, variance } = slot;
        tf.tidy(() => {
          const gradient = tf.mul(slot.gradient!, clip);
          if (!variance) return muonStep(weight, mean, gradient, rate);
          mean.assign(tf.add(tf.mul(mean, beta1), tf.mul(gradient, 1 - beta1)));
          variance.assign(tf.add(tf.mul(variance, beta2), tf.mul(tf.square(gradient), 1 - beta2)));
          const scale = tf.add(tf.sqrt(tf.div(variance, 1 - beta2 ** this.steps)), epsilon);
          weight.assign(tf.sub(weight, tf.mul(tf.div(mean, scale), rate / (1 - beta1 ** this.steps))));
        });
        slot.gradient!.dispose();
        slot.gradient = undefined;
      }
    });
  }

  readGradient(name: string): Promise<Float32Array> {
    const { gradient, rows } = this.slots.get(name)!;
    return readRows(gradient!, rows);
  }

  private moments(): { name: string; moment: tf.Variable; rows: RowRange }[] {
    return [...this.slots].flatMap(([name, { mean, variance, rows }]) => [
      { name: `${name}.mean`, moment: mean, rows },
      ...(variance ? [{ name: `${name}.variance`, moment: variance, rows }] : []),
    ]);
  }

  async readState(): Promise<OptimizerState> {
    const moments = new Map<string, Float32Array>();
    for (const { name, moment, rows } of this.moments()) moments.set(name, await readRows(moment, rows));
    return { steps: this.steps, moments };
  }

  writeState({ steps, moments }: OptimizerState): void {
    this.steps = steps;
    for (const { name, moment, rows } of this.moments()) {
      const values = new Float32Array(moment.size);
      values.set(moments.get(name)!, (rows.first * moment.size) / moment.shape[0]);
      tf.tidy(() => moment.assign(tf.tensor(values, moment.shape)));
    }
  }

  dispose(): void {
    for (const { mean, variance, gradient } of this.slots.values()) tf.dispose([mean, variance, gradient]);
  }
}

export async function readRows(x: tf.Tensor, rows?: RowRange): Promise<Float32Array> {
  const values = await x.data<'float32'>();
  const width = x.size / x.shape[0];
  return rows ? values.slice(rows.first * width, (rows.first + rows.count) * width) : values.slice();
}
