// The outputs to show side by side, filled in as their sentences arrive.
import { useState } from 'react';
import type { TranslatedSentence } from '../../core/contract.ts';
import { inputsOf } from '../../core/mixes.ts';
import type { Language, Texts } from '../../core/rows/row.ts';
import type { CurrentModel } from '../../state/models.ts';
import { type Draft, revisionKey, type Revisions, translateText, useRevisions } from '../../state/translation.ts';
import { type Query, useQuery } from '../../ui/use-query.ts';

export interface Column {
  readonly title: string;
  readonly modelId: string;
  readonly input: Texts;
  /** What differs from the first column is highlighted. */
  readonly changes?: boolean;
}

export interface ShownSentence extends TranslatedSentence {
  readonly revised?: boolean;
}

export interface FilledColumn extends Column {
  readonly sentences: readonly ShownSentence[];
}

/** Each source alone and then all together, as far as the model was trained to read them so. */
export function inputsBySource({ description: { profile } }: CurrentModel, sources: Texts): Texts[] {
  const alone = Object.entries(sources).flatMap(([language, text]) => inputsOf(profile, { [language]: text }));
  const together = inputsOf(profile, sources).filter((input) => Object.keys(input).length > 1);
  // With none, the engine says what is missing.
  return alone.length + together.length > 0 ? [...alone, ...together] : [sources];
}

function withRevisions(
  modelId: string,
  sentences: readonly TranslatedSentence[],
  revisions: Revisions,
): readonly ShownSentence[] {
  if (revisions.size === 0) return sentences;
  return sentences.map((sentence) => {
    const revision = revisions.get(revisionKey(modelId, sentence.sources));
    return revision
      ? { ...sentence, ...revision.chosen, alternatives: revision.alternatives, revised: true }
      : sentence;
  });
}

interface Filling extends Query<readonly FilledColumn[]> {
  /** While sentences are still to come. */
  readonly progress?: { readonly done: number; readonly total: number };
}

export function useColumns(columns: readonly Column[], target: Language): Filling {
  const revisions = useRevisions((state) => state.revisions);
  const [streamed, setStreamed] = useState<{ columns: readonly Column[]; drafts: readonly (Draft | undefined)[] }>();
  const query = useQuery({ columns, target }, async (request, signal) => {
    const drafts: (Draft | undefined)[] = request.columns.map(() => undefined);
    const filled = await Promise.all(
      request.columns.map(async (column, index) => {
        const { sentences } = await translateText(column.modelId, column.input, target, signal, (draft) => {
          drafts[index] = draft;
          if (draft.sentences.length < draft.total) setStreamed({ columns: request.columns, drafts: [...drafts] });
        });
        return { ...column, sentences };
      }),
    ).finally(() => signal.aborted || setStreamed(undefined));
    return filled;
  });

  const partial = query.pending ? streamed : undefined;
  // The earlier translation stays below the new one, so that the page does not jump while she edits a long text.
  const shown =
    partial?.columns.map((column, index) => {
      const { sentences = [], total } = partial.drafts[index] ?? {};
      const earlier = query.data?.[index]?.sentences.slice(sentences.length, total) ?? [];
      return { ...column, sentences: [...sentences, ...earlier] };
    }) ?? query.data;
  const sum = (count: (draft: Draft) => number): number =>
    partial!.drafts.reduce((total, draft) => total + (draft ? count(draft) : 0), 0);
  return {
    ...query,
    data: shown?.map((column) => ({
      ...column,
      sentences: withRevisions(column.modelId, column.sentences, revisions),
    })),
    progress: partial && { done: sum((draft) => draft.sentences.length), total: sum((draft) => draft.total) },
  };
}
