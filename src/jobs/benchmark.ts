// The standard step: 3+3 layers, d = 256, feed-forward 1024, 4 heads, a tied vocabulary of 8,000; 32 rows of 24 source
// and 24 target tokens; dropout and label smoothing 0.1; Adam. About 35 GFLOP.
import type { ModelConfig } from '../core/model/config.ts';
import type { HostTensors } from '../core/model/safetensors.ts';
import { Random } from '../core/random.ts';
import type { Device } from '../engine/device.ts';
import { initialParameters } from '../engine/model/initialize.ts';
import { Transformer } from '../engine/model/transformer.ts';
import type { Ops } from '../engine/ops.ts';
import { fusedOps } from '../engine/ops/fused.ts';
import { Trainer } from '../engine/training/trainer.ts';
import { stopwatch } from './pacing.ts';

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

/** The weights, batch and dropout masks are the same for every `createOps`, and so the losses must be. */
export function standardStep(createOps: (tensors: HostTensors) => Ops): StandardStep {
  const random = new Random(1);
  const network = new Transformer(CONFIG, initialParameters(CONFIG, random), createOps);
  const trainer = new Trainer(network, { dropout: 0.1, smoothing: 0.1, seed: 1 });
  const sentence = (): number[] => Array.from({ length: LENGTH }, () => random.integer(CONFIG.padId));
  const weights = Array.from({ length: LENGTH }, () => 1);
  const batch = Array.from({ length: ROWS }, () => ({ source: sentence(), target: sentence(), weights }));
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
export async function timeSteps(step: StandardStep, least: { steps: number; seconds: number }): Promise<StepTiming> {
  const losses = [await step.run()];
  const times: number[] = [];
  const all = stopwatch();
  while (times.length < least.steps || all.seconds() < least.seconds) {
    const one = stopwatch();
    losses.push(await step.run());
    times.push(one.seconds());
  }
  return { tokensPerSecond: (ROWS * LENGTH) / times.sort((a, b) => a - b)[times.length >> 1], losses };
}

export async function benchmark(device: Device): Promise<{ trainTokensPerSecond: number }> {
  const step = standardStep((tensors) => fusedOps(device, tensors));
  try {
    return { trainTokensPerSecond: (await timeSteps(step, { steps: 3, seconds: 5 })).tokensPerSecond };
  } finally {
    step.dispose();
  }
}
