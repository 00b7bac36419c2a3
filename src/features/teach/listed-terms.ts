// The corpus's marked terms beside what the current model has, and the rows that teach the chosen ones.
import { useEffect, useEffectEvent, useMemo } from 'react';
import type { Row } from '../../core/rows/row.ts';
import { collectTerms, withEarlier } from '../../core/terms/collect.ts';
import type { TeachMethod } from '../../core/terms/contract.ts';
import { hasSource, keepMarks, withSources } from '../../core/terms/edit.ts';
import type { Term, TermSource } from '../../core/terms/term.ts';
import { useCorpus } from '../../state/corpus.ts';
import { useDevice } from '../../state/engine.ts';
import { inferenceKey, inferSources, termKey, useMarkedTerms } from '../../state/marked-terms.ts';
import type { CurrentModel } from '../../state/models.ts';
import { useTeaching } from '../../state/teaching.ts';

export interface ListedTerm {
  readonly term: Term;
  /** Where its sources come from. `pending` while they are being inferred. */
  readonly origin: 'marked' | 'model' | 'inferred' | 'pending';
  /** `extended`: the model has it, but not with all of these sources and examples. */
  readonly standing: 'new' | 'taught' | 'extended';
  /** The model's term that would lose a source to this one. */
  readonly replaces?: Term;
  readonly chosen: boolean;
}

export function useCorpusTerms({ sources, target }: CurrentModel): { rows: Row[]; terms: Term[] } {
  const entries = useCorpus((state) => state.entries);
  return useMemo(() => {
    const rows = entries.map((entry) => entry.row);
    return { rows, terms: collectTerms(rows, sources, target) };
  }, [entries, sources, target]);
}

function standingOf(term: Term, known?: Term): ListedTerm['standing'] {
  if (!known) return 'new';
  const merged = withEarlier(term, [known]);
  const same = merged.sources.length === known.sources.length && merged.examples.length === known.examples.length;
  return same ? 'taught' : 'extended';
}

function listTerms(
  { id, description, target }: CurrentModel,
  terms: readonly Term[],
  inferred: ReadonlyMap<string, readonly TermSource[]>,
): Omit<ListedTerm, 'chosen'>[] {
  const taught = description.terms.filter((term) => term.language === target);
  const byTarget = new Map(taught.map((term) => [term.target, term]));
  const owners = new Map(taught.flatMap((term) => term.sources.map((source) => [source.text, term] as const)));
  return terms.map((marked) => {
    const known = byTarget.get(marked.target);
    const found =
      marked.sources.length > 0 ? marked.sources : (known?.sources ?? inferred.get(inferenceKey(id, marked)));
    const unmarked = known ? 'model' : found ? 'inferred' : 'pending';
    const term = { ...marked, sources: found ?? [] };
    const replaces = term.sources
      .map((source) => owners.get(source.text))
      .find((owner) => owner && owner !== known && term.sources.some((source) => hasSource(owner, source)));
    return {
      term,
      origin: found === marked.sources ? 'marked' : unmarked,
      standing: standingOf(term, known),
      replaces,
    };
  });
}

/** Infers the sources that are missing, for as long as it is in use. */
export function useListedTerms(model: CurrentModel): { rows: Row[]; listed: ListedTerm[] } {
  const { rows, terms } = useCorpusTerms(model);
  const { choices, inferred } = useMarkedTerms();
  const described = useMemo(() => listTerms(model, terms, inferred), [model, terms, inferred]);

  // A run infers them itself, and a change of device would have to wait.
  const running = useTeaching(({ job }) => job.phase === 'running');
  const switching = useDevice((device) => device.switching);
  const pending = described.filter(({ origin }) => origin === 'pending').map(({ term }) => term);
  const wanted = running || switching ? '' : pending.map((term) => inferenceKey(model.id, term)).join();
  const infer = useEffectEvent((signal: AbortSignal) => inferSources(model, rows, pending, signal));
  useEffect(() => {
    const controller = new AbortController();
    if (wanted) void infer(controller.signal);
    return () => controller.abort();
  }, [wanted]);

  const listed = described.map((item) => ({
    ...item,
    chosen: choices.get(termKey(item.term)) ?? item.standing !== 'taught',
  }));
  return { rows, listed };
}

export function lessonRows(
  { sources, target }: CurrentModel,
  rows: readonly Row[],
  chosen: readonly ListedTerm[],
  method: TeachMethod,
): Row[] {
  // A term that the model has keeps its sources, and gets no new guess at one.
  const known = chosen.filter(({ origin }) => origin === 'model');
  return keepMarks(
    rows,
    target,
    chosen.map(({ term }) => term.target),
  )
    // The plain method would learn a term from its row even without the mark.
    .filter((row, i) => method !== 'plain' || row.terms.length > 0 || !rows[i].terms.some((mark) => mark[target]))
    .map((row) => known.reduce((marked, { term }) => withSources(marked, term, sources), row));
}
