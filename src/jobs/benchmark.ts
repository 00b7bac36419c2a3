// The standard step: 3+3 layers, d = 256, feed-forward 1024, 4 heads, a tied vocabulary of 8,000; 32 rows of 24 source
// and 24 target tokens; dropout and label smoothing 0.1; Adam. About 35 GFLOP.
import { fill } from '../core/carriers/frames.ts';
import type { BenchmarkResult, CountProgress, JobControl } from '../core/contract.ts';
import { median } from '../core/median.ts';
import type { ModelConfig } from '../core/model/config.ts';
import type { HostTensors } from '../core/model/safetensors.ts';
import { Random } from '../core/random.ts';
import type { Texts } from '../core/rows/row.ts';
import { batchesOf } from '../engine/batches.ts';
import { initialParameters } from '../engine/model/initialize.ts';
import { Transformer } from '../engine/model/transformer.ts';
import type { Ops } from '../engine/ops.ts';
import { fusedOps } from '../engine/ops/fused.ts';
import type { Example } from '../engine/training/loss.ts';
import { Trainer } from '../engine/training/trainer.ts';
import type { Model } from './model.ts';
import { pacer, stopwatch } from './pacing.ts';
import { framesFor } from './teach/frames.ts';
import { translate } from './translate.ts';

const [ROWS, LENGTH, VOCABULARY] = [32, 24, 8000];
const STACK = { layers: 3, heads: 4, feedForward: 1024 };
const CONFIG: ModelConfig = {
  width: 256,
  encoder: STACK,
  decoder: STACK,
  activation: 'swish',
  scaleEmbedding: true,
  sharedEmbedding: true,
  positions: 64,
  sourceVocabulary: VOCABULARY,
  targetVocabulary: VOCABULARY,
  eosId: 0,
  padId: VOCABULARY - 1,
  startId: VOCABULARY - 1,
};

export interface StandardStep {
  /** Resolves to the loss, once the device has finished. */
  run(): Promise<number>;
  dispose(): void;
}

/** The same in every run. */
export function standardJob(): { config: ModelConfig; parameters: HostTensors; batch: Example[] } {
  const random = new Random(1);
  const parameters = initialParameters(CONFIG, random);
  const sentence = (): number[] => Array.from({ length: LENGTH }, () => random.integer(CONFIG.padId));
  const weights = Array.from({ length: LENGTH }, () => 1);
  const batch = Array.from({ length: ROWS }, () => ({ source: sentence(), target: sentence(), weights }));
  return { config: CONFIG, parameters, batch };
}

/** The dropout masks too are the same for every `createOps`, and so the losses must be. */
export function standardStep(createOps: (tensors: HostTensors) => Ops): StandardStep {
  const { config, parameters, batch } = standardJob();
  const network = new Transformer(config, parameters, createOps);
  const trainer = new Trainer(network, { dropout: 0.1, smoothing: 0.1, seed: 1 });
  return {
    run: () => trainer.step(batch, 3e-4),
    dispose() {
      trainer.dispose();
      network.dispose();
    },
  };
}

export interface StepTiming {
  /** Target tokens a second, from the median step. */
  readonly tokensPerSecond: number;
  /** Of every step, the untimed first one included. */
  readonly losses: readonly number[];
}

/** After one step to warm up, times at least `steps` steps and `seconds` seconds. */
export async function timeSteps(
  step: Pick<StandardStep, 'run'>,
  least: { steps: number; seconds: number },
): Promise<StepTiming> {
  const losses = [await step.run()];
  const times: number[] = [];
  const all = stopwatch();
  while (times.length < least.steps || all.seconds() < least.seconds) {
    const one = stopwatch();
    losses.push(await step.run());
    times.push(one.seconds());
  }
  return { tokensPerSecond: (ROWS * LENGTH) / median(times), losses };
}

/** The standard step's first losses by the plain ops in stock TF.js. The later ones depend on every gradient. */
export const KNOWN_LOSSES: readonly number[] = [9.32815, 9.00097, 8.7933, 8.63079];
const LOSS_TOLERANCE = 1e-3;
const TRAINING = { steps: 3, seconds: 5 };
const SENTENCES = { alone: 16, batch: 32, batches: 3 };

/** The median seconds of translating each group of inputs, after the first has warmed up. */
async function timeTranslation(model: Model, groups: readonly Texts[][], signal?: AbortSignal): Promise<number> {
  const times: number[] = [];
  for (const inputs of groups) {
    const watch = stopwatch();
    await translate(model, { inputs, beam: 1 }, { signal });
    times.push(watch.seconds());
  }
  return median(times.slice(1));
}

/** Trains a random model on `model`'s device, and translates with `model`. */
export async function benchmark(
  model: Model,
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<BenchmarkResult> {
  const step = standardStep((tensors) => fusedOps(model.device, tensors));
  const [pause, watch] = [pacer(signal), stopwatch()];
  let steps = 0;
  async function run(): Promise<number> {
    await pause();
    const done = Math.min(steps++ / (TRAINING.steps + 1), watch.seconds() / TRAINING.seconds, 1);
    onProgress?.({ done: 0.9 * done, total: 1 });
    return step.run();
  }
  const { tokensPerSecond, losses } = await timeSteps({ run }, TRAINING).finally(() => step.dispose());
  const lossError = Math.max(...KNOWN_LOSSES.map((known, i) => Math.abs(losses[i] - known)));

  const [language] = model.profile.sources;
  const inputs = framesFor(model, language, []).map((frame) => ({ [language]: fill(frame, frame.filler) }));
  const groups = (size: number, count: number): Texts[][] => batchesOf(inputs, () => 1, size).slice(0, count + 1);
  return {
    trainTokensPerSecond: tokensPerSecond,
    lossError,
    correct: lossError < LOSS_TOLERANCE,
    sentenceMs: 1000 * (await timeTranslation(model, groups(1, SENTENCES.alone), signal)),
    sentencesPerSecond:
      SENTENCES.batch / (await timeTranslation(model, groups(SENTENCES.batch, SENTENCES.batches), signal)),
  };
}
