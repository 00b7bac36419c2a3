// Suggested terms for the open corpus. What is accepted is recorded in the rows alone, so Undo needs no help here.
import { create } from 'zustand';
import { type Entry, findEntry } from '../core/corpus/entries.ts';
import { markOccurrences } from '../core/corpus/mark-occurrences.ts';
import type { Language, Mark, Row, Texts } from '../core/rows/row.ts';
import { sliceSpan } from '../core/rows/spans.ts';
import type { Suggestion, SuggestProgress } from '../core/suggest/contract.ts';
import { formsOf } from '../core/terms/matcher.ts';
import { glossaryRow } from '../core/terms/term.ts';
import { fold } from '../core/terms/writing.ts';
import { backgroundJob, isActive } from './background-job.ts';
import { readEntries } from './corpora.ts';
import { changeRows, scanRows, useCorpus } from './corpus.ts';
import { engine } from './engine.ts';
import type { CurrentModel } from './models.ts';
import { attempt } from './problem.ts';
import { setSetting, useSettings } from './settings.ts';
import { reportJob } from './side-jobs.ts';

/** How accepting went: under way, or the keys of the rows that were marked. */
export type Acceptance = 'pending' | readonly string[];

export interface Found {
  readonly corpusId: string;
  readonly target: Language;
  readonly suggestions: readonly Suggestion[];
  readonly rowsRead: number;
  /** Whether earlier rows were left out. */
  readonly partial: boolean;
}

interface SuggestionsState {
  /** The reference corpus. Without one, the model is asked. */
  readonly referenceId?: string;
  /** How many of the latest rows are read. Without it, as many as can be. */
  readonly latest?: number;
  readonly found?: Found;
  readonly accepted: ReadonlyMap<string, Acceptance>;
  readonly sourceError?: unknown;
}

/** Counting phrases takes memory in proportion. */
const MOST_ROWS = 200_000;
/** In a large corpus, old rare words would crowd out those of today's article. */
export const LATEST_ROWS: readonly number[] = [100, 1000, 10_000];
const ROWS_FOR_A_SOURCE = 5;

export const useSuggestions = create<SuggestionsState>(() => ({ accepted: new Map() }));
export const suggesting = backgroundJob<SuggestProgress>();
suggesting.useJob.subscribe((job) => reportJob('suggestions', isActive(job) && job));

export function chooseReference(referenceId: string | undefined): void {
  useSuggestions.setState({ referenceId });
}

export function chooseLatest(latest: number | undefined): void {
  useSuggestions.setState({ latest });
}

export function findSuggestions({ id, target }: CurrentModel, referenceId?: string): Promise<void> {
  return suggesting.run(async (control) => {
    const { corpusId, entries } = useCorpus.getState();
    const { latest = MOST_ROWS } = useSuggestions.getState();
    const rows = entries.slice(-latest).map(({ row: { texts, terms } }) => ({ texts, terms }));
    const request = { rows, target, excluded: useSettings.getState().rejectedTerms[target] };
    const reference =
      referenceId === undefined
        ? undefined
        : (await readEntries(referenceId)).flatMap(({ row }) => row.texts[target] ?? []);
    const suggestions = await (reference
      ? engine.call('suggestNewWords', { ...request, reference }, control)
      : engine.call('suggest', id, request, control));
    const found = { corpusId, target, suggestions, rowsRead: rows.length, partial: entries.length > latest };
    useSuggestions.setState({ found, accepted: new Map(), sourceError: undefined });
  });
}

function marksOf({ texts, terms }: Row, text: string, target: Language): Mark[] {
  if (terms.length === 0) return [];
  const forms = formsOf(text, target, () => false).map((form) => fold(form.text));
  return terms.filter((mark) => mark[target] && forms.includes(fold(sliceSpan(texts[target], mark[target]))));
}

/** The text of each language in which the expression's marks in these rows have a source. */
function sourcesIn(rows: readonly Row[], text: string, target: Language): Texts {
  const sources: Record<Language, string> = {};
  for (const row of rows) {
    for (const [language, span] of marksOf(row, text, target).flatMap((mark) => Object.entries(mark))) {
      if (language !== target) sources[language] ??= sliceSpan(row.texts[language], span);
    }
  }
  return sources;
}

/** What stands of an acceptance in the corpus as it is now: nothing, once it has been undone. */
export function standingOf(
  entries: readonly Entry[],
  keys: readonly string[],
  text: string,
  target: Language,
): { rows: number; sources: Texts } {
  const rows = keys
    .flatMap((key) => findEntry(entries, key)?.row ?? [])
    .filter((row) => marksOf(row, text, target).length > 0);
  return { rows: rows.length, sources: sourcesIn(rows.slice(0, ROWS_FOR_A_SOURCE), text, target) };
}

function setAcceptance(text: string, acceptance?: Acceptance): void {
  const accepted = new Map(useSuggestions.getState().accepted);
  if (acceptance) accepted.set(text, acceptance);
  else accepted.delete(text);
  useSuggestions.setState({ accepted });
}

export function setRejected(text: string, target: Language, rejected: boolean): void {
  const { rejectedTerms } = useSettings.getState();
  const others = (rejectedTerms[target] ?? []).filter((other) => other !== text);
  setSetting('rejectedTerms', { ...rejectedTerms, [target]: rejected ? [...others, text] : others });
}

/** The source is found first, so that the term and its source are marked in one step. */
async function mark(modelId: string, text: string, { corpusId, target }: Found): Promise<void> {
  const wanted = (): boolean =>
    useSuggestions.getState().accepted.get(text) === 'pending' && useCorpus.getState().corpusId === corpusId;
  const marking = (sources: Texts) => (rows: readonly Row[]) =>
    markOccurrences(rows, [glossaryRow({ ...sources, [target]: text })], { target });
  const holders: { key: string; row: Row }[] = [];
  await scanRows((slice) => {
    for (const [index, row] of marking({})(slice.map((entry) => entry.row)).entries()) {
      const terms = marksOf(row, text, target);
      if (terms.length > 0) holders.push({ key: slice[index].key, row: { texts: row.texts, terms } });
    }
  });
  if (!wanted()) return;
  const rows = holders.map(({ row }) => row).filter(({ texts }) => Object.keys(texts).length > 1);
  const proposed = await engine
    .call('markSources', modelId, { rows: rows.slice(0, ROWS_FOR_A_SOURCE), target })
    .catch((sourceError: unknown) => {
      useSuggestions.setState({ sourceError });
      return [];
    });
  if (!wanted()) return;
  await changeRows(marking(sourcesIn(proposed, text, target)));
  setAcceptance(
    text,
    holders.map(({ key }) => key),
  );
}

async function unmark(text: string, { corpusId, target }: Found): Promise<void> {
  if (useCorpus.getState().corpusId !== corpusId) return;
  await changeRows((rows) =>
    rows.map((row) => {
      const own = marksOf(row, text, target);
      return own.length > 0 ? { ...row, terms: row.terms.filter((other) => !own.includes(other)) } : row;
    }),
  );
}

let turn: Promise<unknown> = Promise.resolve();

/** She may decide faster than sources are found, so the changes to the rows queue up. */
export function decideSuggestion(modelId: string, text: string, verdict?: 'accepted' | 'rejected'): void {
  const { found, accepted } = useSuggestions.getState();
  if (!found) return;
  const before = accepted.get(text);
  setRejected(text, found.target, verdict === 'rejected');
  setAcceptance(text, verdict === 'accepted' ? 'pending' : undefined);
  if (verdict !== 'accepted' && !before) return;
  const change = turn.then(() => (verdict === 'accepted' ? mark(modelId, text, found) : unmark(text, found)));
  turn = change.catch(() => setAcceptance(text));
  attempt(change);
}

export function dismissSourceError(): void {
  useSuggestions.setState({ sourceError: undefined });
}
