// chrF2 with sacreBLEU's defaults: character n-grams up to 6, no word n-grams, white space ignored.
import type { Metric } from './metric.ts';
import { compareNgrams } from './ngrams.ts';
import { tokenize } from './tokenize.ts';

const ORDERS = 6;
const BETA = 2;

/** For each order: the hypothesis's n-grams, the reference's, and the matches. */
function statistics(hypothesis: string, reference: string): number[] {
  const counts = compareNgrams(tokenize(hypothesis, 'char'), tokenize(reference, 'char'), ORDERS);
  // A reference too short for an order does not count against precision at that order.
  return counts.flatMap((order) => [order.reference > 0 ? order.hypothesis : 0, order.reference, order.matched]);
}

function score(totals: ArrayLike<number>): number {
  let precisions = 0;
  let recalls = 0;
  let orders = 0;
  for (let at = 0; at < 3 * ORDERS; at += 3) {
    const [hypothesis, reference, matched] = [totals[at], totals[at + 1], totals[at + 2]];
    if (hypothesis === 0 || reference === 0) continue;
    precisions += matched / hypothesis;
    recalls += matched / reference;
    orders++;
  }
  if (precisions === 0) return 0;
  const [precision, recall] = [precisions / orders, recalls / orders];
  return (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall);
}

export const CHRF_METRIC: Metric = {
  signature: `case:mixed|eff:yes|nc:${ORDERS}|nw:0|space:no`,
  width: 3 * ORDERS,
  statistics,
  score,
};
