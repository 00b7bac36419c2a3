// The terms that are marked in the corpus: which of them she wants taught, and their sources where she marked none.
import { create } from 'zustand';
import type { Language, Row } from '../core/rows/row.ts';
import { collectTerms } from '../core/terms/collect.ts';
import { hasSource, keepMarks, withSources } from '../core/terms/edit.ts';
import { glossaryRow, rowsOfTerm, type Term, type TermSource } from '../core/terms/term.ts';
import { teachingRecords } from '../storage/teaching-records.ts';
import { addRows, replaceRows, useCorpus } from './corpus.ts';
import { engine } from './engine.ts';
import { attempt } from './problem.ts';
import type { Base } from './teaching.ts';

type Identity = Pick<Term, 'language' | 'target'>;

interface MarkedTermsState {
  /** By `termKey`. A term without an entry is chosen unless the model has it. */
  readonly choices: ReadonlyMap<string, boolean>;
  /** By `inferenceKey`. Empty where none was found. */
  readonly inferred: ReadonlyMap<string, readonly TermSource[]>;
}

export const useMarkedTerms = create<MarkedTermsState>(() => ({ choices: new Map(), inferred: new Map() }));

const leftOut = teachingRecords<string[]>('terms');

export function termKey({ language, target }: Identity): string {
  return `${language} ${target}`;
}

export function inferenceKey(modelId: string, term: Term): string {
  return JSON.stringify([modelId, term]);
}

export async function loadChoices(): Promise<void> {
  const keys = (await leftOut.read('left-out')) ?? [];
  const chosen = [...useMarkedTerms.getState().choices].filter(([, choice]) => choice);
  useMarkedTerms.setState({ choices: new Map([...chosen, ...keys.map((key) => [key, false] as const)]) });
}

/** `undefined` leaves it to the default. What she leaves out stays out after a reload. */
export function chooseTerms(terms: readonly Identity[], chosen: boolean | undefined): void {
  const choices = new Map(useMarkedTerms.getState().choices);
  for (const key of terms.map(termKey)) {
    if (chosen === undefined) choices.delete(key);
    else choices.set(key, chosen);
  }
  useMarkedTerms.setState({ choices });
  attempt(
    leftOut.write(
      'left-out',
      [...choices.keys()].filter((key) => !choices.get(key)),
    ),
  );
}

/** If it fails, the terms are shown without a source, and a run reports why. */
export async function inferSources(
  { id, sources, target }: Base,
  rows: readonly Row[],
  terms: readonly Term[],
  signal: AbortSignal,
): Promise<void> {
  const request = {
    rows: keepMarks(
      rows,
      target,
      terms.map((term) => term.target),
    ),
    target,
  };
  const marked = await engine.call('markSources', id, request, { signal }).catch(() => []);
  if (signal.aborted) return;
  const found = new Map(collectTerms(marked, sources, target).map((term) => [term.target, term.sources]));
  const entries = terms.map((term) => [inferenceKey(id, term), found.get(term.target) ?? []] as const);
  useMarkedTerms.setState(({ inferred }) => ({ inferred: new Map([...inferred, ...entries]) }));
}

/** It is kept in the corpus, as a row that is marked whole. */
export function addGlossaryEntry({ language, target, sources }: Omit<Term, 'examples'>): void {
  addRows([
    glossaryRow({ ...Object.fromEntries(sources.map((source) => [source.language, source.text])), [language]: target }),
  ]);
  chooseTerms([{ language, target }], undefined);
}

/** Marks these sources, and no others, in the term's rows. One that no row holds becomes a glossary entry. */
export function setSources(term: Term, languages: readonly Language[]): void {
  const changed = useCorpus.getState().entries.flatMap(({ key, row }) => {
    const after = withSources(row, term, languages);
    return after === row ? [] : [[key, after] as const];
  });
  replaceRows(changed);
  const marked = changed.map(([, row]) => row);
  const found = collectTerms(marked, languages, term.language).find(({ target }) => target === term.target);
  const sources = term.sources.filter((source) => !found || !hasSource(found, source));
  addRows(rowsOfTerm({ ...term, sources, examples: [] }));
}
