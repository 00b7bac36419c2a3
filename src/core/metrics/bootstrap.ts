// Bootstrap resampling of sentences (Koehn, 2004), by sacreBLEU's procedure but with our own random numbers.
import { Random } from '../random.ts';
import type { SentenceStatistics } from './metric.ts';

export const RESAMPLES = 1000;

/** The range that holds the middle 95% of the resampled scores. */
export interface ConfidenceInterval {
  readonly low: number;
  readonly high: number;
}

/** The scores of each resample. A seed always draws the same sentences, which is what pairs two systems. */
export function resample(statistics: SentenceStatistics, seed: number): Float64Array {
  const random = new Random(seed);
  const counts = new Int32Array(statistics.sentences);
  return Float64Array.from({ length: RESAMPLES }, () => {
    counts.fill(0);
    for (let draw = 0; draw < counts.length; draw++) counts[random.integer(counts.length)]++;
    return statistics.score(counts);
  });
}

export function confidenceInterval(resampled: Float64Array): ConfidenceInterval {
  const sorted = resampled.toSorted();
  const tail = Math.floor(sorted.length / 40);
  return { low: sorted[tail], high: sorted[sorted.length - 1 - tail] };
}

/** How often chance alone gives a gap as large as `difference`, the one between the two systems on the whole corpus. */
export function pairedPValue(system: Float64Array, baseline: Float64Array, difference: number): number {
  const gaps = system.map((score, index) => Math.abs(score - baseline[index]));
  const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  // sacreBLEU counts only larger gaps, and so finds a system significantly different from itself.
  const asLarge = gaps.filter((gap) => gap - mean >= Math.abs(difference)).length;
  return (asLarge + 1) / (gaps.length + 1);
}
