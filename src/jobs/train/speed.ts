// Times a few steps of a thin slice of a model: one layer a side at its width. A bare matrix product would say little,
// since a narrow model spends as long between its products as in them.
import { Random } from '../../core/random.ts';
import { operationsOf } from '../../core/training/estimate.ts';
import { configOf, SIZES } from '../../core/training/sizes.ts';
import type { Device } from '../../engine/device.ts';
import { initialParameters } from '../../engine/model/initialize.ts';
import { Transformer } from '../../engine/model/transformer.ts';
import { fusedOps } from '../../engine/ops/fused.ts';
import { Trainer } from '../../engine/training/trainer.ts';
import { stopwatch } from '../pacing.ts';

const [ROWS, LENGTH, VOCABULARY] = [32, 16, 1000];
/** The best step counts, since the first ones run before the kernels are fully compiled. */
const STEPS = { fewest: 2, seconds: 0.8 };

/** In GFLOP/s. */
export async function trainingSpeed(device: Device, width: number): Promise<number> {
  const config = configOf({ ...SIZES.tiny, layers: [1, 1], heads: 1, width, feedForward: 2 * width }, VOCABULARY);
  const random = new Random(1);
  const sentence = (): number[] => Array.from({ length: LENGTH }, () => random.integer(config.padId));
  const batch = Array.from({ length: ROWS }, () => ({
    source: sentence(),
    target: sentence(),
    weights: Array<number>(LENGTH).fill(1),
  }));
  const network = new Transformer(config, initialParameters(config, random), (tensors) => fusedOps(device, tensors));
  const trainer = new Trainer(network, { dropout: 0.1, smoothing: 0.1, seed: 1 });
  try {
    const all = stopwatch();
    let best = Infinity;
    for (let step = 0; step < STEPS.fewest || all.seconds() < STEPS.seconds; step++) {
      const one = stopwatch();
      await trainer.step(batch, 0);
      best = Math.min(best, one.seconds());
    }
    return (
      operationsOf(config, { sourceTokens: ROWS * LENGTH, targetTokens: ROWS * LENGTH }) / Math.max(best, 1e-4) / 1e9
    );
  } finally {
    trainer.dispose();
    network.dispose();
  }
}
