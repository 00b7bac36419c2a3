// The steps that both ways of suggesting share. They read every row, so each gives way to a cancellation.
import type { JobControl } from '../../core/contract.ts';
import type { Row } from '../../core/rows/row.ts';
import { type Candidate, Candidates } from '../../core/suggest/candidates.ts';
import type { SuggestProgress, SuggestRequest } from '../../core/suggest/contract.ts';
import { byScore, isRedundant, type Ranked, worthOf } from '../../core/suggest/ranking.ts';
import { fold } from '../../core/terms/writing.ts';
import { pacer } from '../pacing.ts';

const ITEMS_IN_A_REPORT = 500;

export async function visitAll<Item>(
  items: readonly Item[],
  stage: SuggestProgress['stage'],
  { signal, onProgress }: JobControl<SuggestProgress>,
  visit: (item: Item, index: number) => void,
): Promise<void> {
  const pause = pacer(signal);
  for (const [index, item] of items.entries()) {
    if (index % ITEMS_IN_A_REPORT === 0) {
      onProgress?.({ stage, done: index, total: items.length });
      await pause();
    }
    visit(item, index);
  }
}

/** What is known already: a model's vocabulary, or a reference corpus. */
export interface Knowledge {
  /** Whether a row can be an example. */
  reads(row: Row): boolean;
  isCommon(key: string): boolean;
  /** From 0 to 1, and cheap. `words` is the size of the corpus. */
  novelty(candidate: Candidate, words: number): number;
  /** A slower test, for the best alone. */
  has?(key: string): boolean;
}

/** The best candidates that are neither marked nor excluded, best first. */
export async function shortlist(
  { rows, target, excluded = [] }: SuggestRequest,
  knowledge: Knowledge,
  most: number,
  control: JobControl<SuggestProgress>,
): Promise<Ranked[]> {
  const candidates = new Candidates(target, (key) => knowledge.isCommon(key));
  await visitAll(rows, 'reading', control, (row, index) => {
    if (row.texts[target] && knowledge.reads(row)) candidates.add(row, index);
  });
  const unwanted = new Set([...candidates.marked, ...excluded.map(fold)]);
  const ranked: Ranked[] = [];
  const settled: Ranked[] = [];
  await visitAll([...candidates.byKey.values()], 'ranking', control, (candidate) => {
    const score = worthOf(candidate, knowledge.novelty(candidate, candidates.words));
    if (score > 0) (unwanted.has(candidate.key) ? settled : ranked).push({ candidate, score });
  });
  const kept: Ranked[] = [];
  const pause = pacer(control.signal);
  for (const item of ranked.sort(byScore)) {
    if (kept.length === most) break;
    await pause();
    const { candidate } = item;
    // The pieces of a rejected name are not wanted either.
    if (isRedundant(candidate, kept) || isRedundant(candidate, settled) || knowledge.has?.(candidate.key)) continue;
    kept.push(item);
  }
  return kept;
}
