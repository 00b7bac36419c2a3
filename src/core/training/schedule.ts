// The order of a run's examples, and its learning rate.
import { Random } from '../random.ts';
import type { Regimen } from './contract.ts';

const LONGEST_WARMUP = 0.1;
const DECAY = 0.7;
const LOWEST_RATE = 0.02;

/** Up in a line, level, and down in a line over the last 70%. `share` is how much of the run lies before the step. */
export function rateAt({ learningRate, warmup }: Regimen, step: number, share: number): number {
  const rising = Math.max((step + 1) / Math.max(1, warmup), share / LONGEST_WARMUP);
  return learningRate * Math.min(1, rising, Math.max(LOWEST_RATE, (1 - share) / DECAY));
}

/** A seed for each epoch or step of a run, so that no generator's state has to be stored. */
export function seedAt(seed: number, count: number): number {
  return (count + 1) * 2 ** 32 + (seed % 2 ** 32);
}

export function epochOrder(examples: number, seed: number, epoch: number): number[] {
  return new Random(seedAt(seed, epoch)).shuffle(Array.from({ length: examples }, (_, i) => i));
}
