// Proposes the source of a term that is marked in the target alone.
import { create } from 'zustand';
import { glossaryOf } from '../core/corpus/glossary.ts';
import { markOccurrences } from '../core/corpus/mark-occurrences.ts';
import type { Language, Mark, Row } from '../core/rows/row.ts';
import { sliceSpan } from '../core/rows/spans.ts';
import { glossaryRow } from '../core/terms/term.ts';
import { type Entry, scanRows } from './corpus.ts';
import { engine } from './engine.ts';
import type { CurrentModel } from './models.ts';

export interface Proposal {
  /** The mark's place in the row's terms. */
  readonly index: number;
  /** The ranges that it would gain. */
  readonly sources: Mark;
}

/** By `subjectOf`, until the page is reloaded. */
export const useRejections = create<{ readonly rejected: ReadonlySet<string> }>(() => ({ rejected: new Set() }));

/** Other rows with the same term tell its source from the rest of the sentence, and a few are enough. */
const EXAMPLES_USED = 8;

function termOf(row: Row, mark: Mark, target: Language): string | undefined {
  return mark[target] && sliceSpan(row.texts[target], mark[target]);
}

function subjectOf({ key, row }: Entry, index: number, target: Language): string {
  return `${key} ${termOf(row, row.terms[index], target)}`;
}

export function rejectProposal(entry: Entry, { index }: Proposal, target: Language): void {
  useRejections.setState(({ rejected }) => ({ rejected: new Set(rejected).add(subjectOf(entry, index, target)) }));
}

/** The place of the latest mark that has no source, could have one, and has had no proposal rejected; or -1. */
export function markToComplete(entry: Entry, { sources, target }: CurrentModel, rejected: ReadonlySet<string>): number {
  const { texts, terms } = entry.row;
  if (!sources.some((language) => texts[language]?.trim())) return -1;
  return terms.findLastIndex(
    (mark, index) =>
      mark[target] && !sources.some((language) => mark[language]) && !rejected.has(subjectOf(entry, index, target)),
  );
}

/** Rows in which the term is marked, and then rows that only hold it. Each has the term's mark alone. */
async function examplesOf(term: string, key: string, target: Language, signal: AbortSignal): Promise<Row[]> {
  const [marked, unmarked]: Row[][] = [[], []];
  const withTerm = ({ texts, terms }: Row): Row[] => {
    const mark = terms.find((candidate) => termOf({ texts, terms }, candidate, target) === term);
    return mark ? [{ texts, terms: [mark] }] : [];
  };
  await scanRows((slice) => {
    for (const { key: other, row } of slice) {
      if (other === key || marked.length === EXAMPLES_USED || !row.texts[target]?.includes(term)) continue;
      const own = withTerm(row);
      marked.push(...own);
      if (own.length === 0 && unmarked.length < EXAMPLES_USED) unmarked.push(row);
    }
  }, signal);
  const holders = markOccurrences(unmarked, [glossaryRow({ [target]: term })], { target }).flatMap(withTerm);
  return [...marked, ...holders].slice(0, EXAMPLES_USED);
}

let asking: Promise<unknown> = Promise.resolve();

/** A question is never cancelled once asked: the first prepares the model, and would start over with each row. */
function askModel({ id, target }: CurrentModel, rows: readonly Row[], signal: AbortSignal): Promise<Row[]> {
  const answer = asking.then(() => {
    signal.throwIfAborted();
    return engine.call('markSources', id, { rows, target });
  });
  asking = answer.catch(() => {});
  return answer;
}

/** A source that she has marked for the same term elsewhere, or else the one that the model finds. */
export async function proposeSource(
  { key, row }: Entry,
  index: number,
  model: CurrentModel,
  signal: AbortSignal,
): Promise<Proposal | undefined> {
  const { target } = model;
  const own = { texts: row.texts, terms: [row.terms[index]] };
  const hasSource = ({ terms: [mark] }: Row): boolean => model.sources.some((language) => mark[language]);
  const examples = await examplesOf(termOf(row, row.terms[index], target)!, key, target, signal);
  let [completed] = markOccurrences([own], glossaryOf(examples), { target });
  if (!hasSource(completed)) {
    const others = examples.filter((example) => !hasSource(example));
    [completed] = await askModel(model, [own, ...others], signal);
    // What the others share may not be in this row.
    if (!hasSource(completed) && others.length > 0) [completed] = await askModel(model, [own], signal);
  }
  const free = Object.entries(completed.terms[0]).filter(
    ([language, [start, end]]) =>
      !row.terms.some((mark) => mark[language] && mark[language][0] < end && start < mark[language][1]),
  );
  return free.length > 0 ? { index, sources: Object.fromEntries(free) } : undefined;
}
