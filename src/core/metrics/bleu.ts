// BLEU with sacreBLEU's defaults: one reference, mixed case, exponential smoothing.
import type { Metric } from './metric.ts';
import { compareNgrams } from './ngrams.ts';
import { type Tokenization, tokenize } from './tokenize.ts';

const ORDERS = 4;

/** The statistics are the reference's length, then the hypothesis's n-grams and matches for each order. */
function score(totals: ArrayLike<number>): number {
  const [referenceLength, length, matchedWords] = [totals[0], totals[1], totals[2]];
  if (matchedWords === 0) return 0;
  let logPrecisions = 0;
  let smoothed = 1;
  for (let order = 0; order < ORDERS; order++) {
    const [ngrams, matched] = [totals[1 + 2 * order], totals[2 + 2 * order]];
    if (ngrams === 0) return 0;
    // The first order without a match counts half of one, the next a quarter, and so on.
    if (matched === 0) smoothed /= 2;
    logPrecisions += Math.log((matched || smoothed) / ngrams);
  }
  const logBrevityPenalty = Math.min(0, 1 - referenceLength / length);
  return 100 * Math.exp(logBrevityPenalty + logPrecisions / ORDERS);
}

export function bleuMetric(tokenization: Tokenization): Metric {
  return {
    signature: `case:mixed|eff:no|tok:${tokenization}|smooth:exp`,
    width: 1 + 2 * ORDERS,
    statistics(hypothesis, reference) {
      const counts = compareNgrams(tokenize(hypothesis, tokenization), tokenize(reference, tokenization), ORDERS);
      return [counts[0].reference, ...counts.flatMap((order) => [order.hypothesis, order.matched])];
    },
    score,
  };
}
