import { create } from 'zustand';
import type { Alternative, TranslatedSentence } from '../core/contract.ts';
import type { Language, Texts } from '../core/rows/row.ts';
import { engine } from './engine.ts';

/** Those of `texts` that are in one of `languages` and not blank, in that order. */
export function filledTexts(texts: Texts, languages: readonly Language[]): Texts {
  return Object.fromEntries(
    languages.flatMap((language) => (texts[language]?.trim() ? [[language, texts[language]]] : [])),
  );
}

export async function translate(
  modelId: string,
  inputs: readonly Texts[],
  target: Language,
  signal: AbortSignal,
): Promise<string[]> {
  const translations = await engine.call('translate', modelId, { inputs, target }, { signal });
  return translations.map(({ text }) => text);
}

/** One text's translation as far as it has come. */
export interface Draft {
  readonly sentences: readonly TranslatedSentence[];
  readonly total: number;
}

/** With each sentence's alternatives. `onDraft` gets the sentences so far. */
export async function translateText(
  modelId: string,
  input: Texts,
  target: Language,
  signal: AbortSignal,
  onDraft: (draft: Draft) => void,
): Promise<Draft> {
  let soFar: TranslatedSentence[] = [];
  const [{ sentences }] = await engine.call(
    'translate',
    modelId,
    { inputs: [input], target, details: true },
    {
      signal,
      onProgress({ fresh, total }) {
        soFar = soFar.concat(fresh.map(({ sentence }) => sentence));
        if (!signal.aborted) onDraft({ sentences: soFar, total });
      },
    },
  );
  return { sentences, total: sentences.length };
}

/** What she made of a sentence. It holds wherever that model meets that sentence, until the page is reloaded. */
export interface Revision {
  readonly modelId: string;
  readonly sources: Texts;
  readonly alternatives: readonly Alternative[];
  readonly chosen: Alternative;
}

export type Revisions = ReadonlyMap<string, Revision>;

export const useRevisions = create<{ readonly revisions: Revisions }>(() => ({ revisions: new Map() }));

export function revisionKey(modelId: string, sources: Texts): string {
  return JSON.stringify([modelId, sources]);
}

function changeRevisions(change: (revisions: Map<string, Revision>) => void): void {
  const revisions = new Map(useRevisions.getState().revisions);
  change(revisions);
  useRevisions.setState({ revisions });
}

export function revise(revision: Revision): void {
  changeRevisions((revisions) => revisions.set(revisionKey(revision.modelId, revision.sources), revision));
}

export function dropRevision(modelId: string, sources: Texts): void {
  changeRevisions((revisions) => revisions.delete(revisionKey(modelId, sources)));
}

/** Her work on the other sentences follows her to a version that was just taught. */
export function carryRevisions(fromId: string, toId: string, isOutdated: (sources: Texts) => boolean): void {
  const carried = [...useRevisions.getState().revisions.values()].filter(
    ({ modelId, sources }) => modelId === fromId && !isOutdated(sources),
  );
  changeRevisions((revisions) => {
    for (const revision of carried) revisions.set(revisionKey(toId, revision.sources), { ...revision, modelId: toId });
  });
}

export async function continueFrom(modelId: string, sources: Texts, target: Language, prefix: string): Promise<void> {
  const alternatives = await engine.call('continueSentence', modelId, { sources, target, prefix });
  revise({ modelId, sources, alternatives, chosen: alternatives[0] });
}
