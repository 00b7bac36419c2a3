export interface NgramCounts {
  readonly hypothesis: number;
  readonly reference: number;
  /** Shared n-grams, each counted no more often than the reference has it. */
  readonly matched: number;
}

function extend(ngrams: readonly string[], tokens: readonly string[], order: number): string[] {
  return tokens.slice(order - 1).map((last, start) => `${ngrams[start]} ${last}`);
}

function countMatches(hypothesis: readonly string[], reference: readonly string[]): number {
  const unused = new Map<string, number>();
  for (const ngram of reference) unused.set(ngram, (unused.get(ngram) ?? 0) + 1);
  let matched = 0;
  for (const ngram of hypothesis) {
    const left = unused.get(ngram);
    if (!left) continue;
    unused.set(ngram, left - 1);
    matched++;
  }
  return matched;
}

/** The counts for each order from 1 to `orders`. Tokens must hold no space. */
export function compareNgrams(
  hypothesis: readonly string[],
  reference: readonly string[],
  orders: number,
): NgramCounts[] {
  const counts: NgramCounts[] = [];
  let [ours, theirs] = [hypothesis, reference];
  for (let order = 1; order <= orders; order++) {
    if (order > 1) [ours, theirs] = [extend(ours, hypothesis, order), extend(theirs, reference, order)];
    counts.push({ hypothesis: ours.length, reference: theirs.length, matched: countMatches(ours, theirs) });
  }
  return counts;
}
