// Teaching one term from the Translate screen.
import { create } from 'zustand';
import type { Language, Mark, Row, Texts } from '../core/rows/row.ts';
import { sliceSpan, spanFromUtf16 } from '../core/rows/spans.ts';
import { TermMatcher } from '../core/terms/matcher.ts';
import type { TextRange } from '../core/text/sentences.ts';
import { addRows } from './corpus.ts';
import { engine } from './engine.ts';
import type { CurrentModel } from './models.ts';
import { teachAndKeep, useTeaching } from './teaching.ts';
import { carryRevisions } from './translation.ts';

export interface Correction {
  readonly sources: Texts;
  readonly target: Language;
  /** The model's translation, and the wrong words in it. */
  readonly output: string;
  readonly wrong: TextRange;
  readonly right: string;
  /** What the term translates, in the languages for which that is known. */
  readonly expressions: Texts;
}

export type Outcome =
  | { readonly phase: 'running' | 'cancelled' }
  | { readonly phase: 'learned' | 'rejected'; readonly modelId: string }
  | { readonly phase: 'failed'; readonly error: unknown };

export const useCorrection = create<{ readonly run?: Outcome & { readonly term: string } }>(() => ({}));

/** As the model will find it once it is taught: as whole words, in any case. */
export function findExpression(text: string, language: Language, expression: string): TextRange | undefined {
  if (!expression.trim()) return undefined;
  return new TermMatcher(language, [{ text: expression.trim(), value: null }], () => false).find(text).at(0);
}

/** The pair with the right words in place of the wrong ones, and marked. */
export function correctedRow({ sources, target, output, wrong, right, expressions }: Correction): Row {
  const text = output.slice(0, wrong.start) + right + output.slice(wrong.end);
  const marks = Object.entries(sources).flatMap(([language, source]) => {
    const found = findExpression(source, language, expressions[language] ?? '');
    return found ? [[language, spanFromUtf16(source, found.start, found.end)] as const] : [];
  });
  const mark: Mark = {
    ...Object.fromEntries(marks),
    [target]: spanFromUtf16(text, wrong.start, wrong.start + right.length),
  };
  return {
    meta: { origin: 'machine translation, term corrected' },
    texts: { ...sources, [target]: text },
    terms: [mark],
  };
}

/** The expressions that best explain the corrected pair. */
export async function proposeExpressions(modelId: string, correction: Correction, signal: AbortSignal): Promise<Texts> {
  const { sources, target } = correction;
  const request = { rows: [correctedRow({ ...correction, expressions: {} })], target };
  // Not cancelled with the proposal: each key that she presses would start it again.
  await engine.call('prepare', modelId, { ...request, sources: Object.keys(sources) });
  const [{ terms }] = await engine.call('markSources', modelId, request, { signal });
  const found = Object.keys(sources).filter((language) => terms[0][language]);
  return Object.fromEntries(found.map((language) => [language, sliceSpan(sources[language], terms[0][language])]));
}

/** The pair joins the corpus once a run has finished, kept or not. Resolves to whether the term is in use. */
export async function teachCorrection(base: CurrentModel, correction: Correction, name: string): Promise<boolean> {
  const show = (outcome: Outcome): void => useCorrection.setState({ run: { ...outcome, term: correction.right } });
  const row = correctedRow(correction);
  show({ phase: 'running' });
  const finished = await teachAndKeep(base, [row], name);
  if (!finished) {
    const { job } = useTeaching.getState();
    show(job.phase === 'failed' ? job : { phase: 'cancelled' });
    return false;
  }
  addRows([row]);
  carryRevisions(base.id, finished.modelId, (sources) =>
    Object.entries(sources).some(([language, text]) =>
      findExpression(text, language, correction.expressions[language] ?? ''),
    ),
  );
  show({ phase: finished.kept ? 'learned' : 'rejected', modelId: finished.modelId });
  return finished.kept;
}

export function dismissCorrection(): void {
  useCorrection.setState({ run: undefined });
}
