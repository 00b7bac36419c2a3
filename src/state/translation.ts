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
