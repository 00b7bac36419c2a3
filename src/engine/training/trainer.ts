import { DeviceError } from '../../core/errors.ts';
import { Random } from '../../core/random.ts';
import { batchesOf } from '../batches.ts';
import type { Transformer } from '../model/transformer.ts';
import type { Optimizer, RowRange } from '../ops.ts';
import { take } from '../read.ts';
import { type Example, tokenLosses, tokensOf, totalWeight } from './loss.ts';
import { allWeights } from './trained-weights.ts';

export interface TrainerSettings {
  readonly dropout: number;
  readonly smoothing: number;
  readonly seed: number;
  /** The rows to train, by weight. Every learned weight by default. */
  readonly trained?: ReadonlyMap<string, RowRange>;
  /** Muon updates the layers' matrices, and Adam the rest. */
  readonly muon?: boolean;
  /** Source and target tokens computed at once. A larger batch runs in parts whose gradients add up. */
  readonly partTokens?: number;
}

const ADAM = { beta1: 0.9, beta2: 0.98, epsilon: 1e-8, maxNorm: 1 };
/** A part's default size, in tokens times width times layers. Its activations then fit any device. */
const PART_ELEMENTS = 2 ** 23;

const LAYER_MATRIX = /(_proj|\.fc\d)\.weight$/;

export function diverged(): DeviceError {
  return new DeviceError('Training diverged: the loss is not a number. Try a lower learning rate.');
}

/** Updates a model's weights in place. */
export class Trainer {
  readonly optimizer: Optimizer;
  private random: Random;

  constructor(
    private readonly model: Transformer,
    private readonly settings: TrainerSettings,
  ) {
    const trained = settings.trained ?? allWeights(model.config);
    const matrices = settings.muon ? [...trained.keys()].filter((name) => LAYER_MATRIX.test(name)) : [];
    this.optimizer = model.ops.optimizer(trained, new Set(matrices));
    this.random = new Random(settings.seed);
  }

  /** A run that seeds each step draws the same dropout masks wherever it is resumed. */
  reseed(seed: number): void {
    this.random = new Random(seed);
  }

  /** Adds the gradient of the batch's weighted mean loss, and resolves to that loss. */
  async gather(examples: readonly Example[]): Promise<number> {
    const { dropout: rate, smoothing } = this.settings;
    const scale = 1 / totalWeight(examples);
    const pass = { dropout: () => ({ rate, seed: this.random.integer(2 ** 31) }) };
    const { width, encoder, decoder } = this.model.config;
    const { partTokens = PART_ELEMENTS / (width * (encoder.layers + decoder.layers)) } = this.settings;
    const parts = batchesOf(examples, tokensOf, partTokens).map((part) =>
      take(this.optimizer.backward(() => tokenLosses(this.model, part, { smoothing, scale }, pass))),
    );
    let loss = 0;
    for (const losses of await Promise.all(parts)) for (const value of losses) loss += value;
    if (!Number.isFinite(loss)) throw diverged();
    return loss;
  }

  /** One update, from this batch and whatever was gathered since the last. Resolves to the loss before the update. */
  step(examples: readonly Example[], rate: number): Promise<number> {
    // The update is queued before the loss is read, so that a GPU does not idle while the host waits.
    const loss = this.gather(examples);
    this.optimizer.step({ ...ADAM, rate });
    return loss;
  }

  dispose(): void {
    this.optimizer.dispose();
  }
}
