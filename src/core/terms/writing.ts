// What matching and writing a term need to know of a language.
import type { Language } from '../rows/row.ts';

const UNSPACED_SCRIPTS = new Set(['Jpan', 'Hans', 'Hant', 'Thai', 'Laoo', 'Khmr', 'Mymr', 'Tibt']);

/** The first rule whose pattern fits a noun gives its regular plural. */
const PLURAL_RULES: Readonly<Record<Language, readonly (readonly [RegExp, string])[]>> = {
  en: [
    [/([^aeiou])y$/, '$1ies'],
    [/(s|x|z|ch|sh)$/, '$1es'],
    [/$/, 's'],
  ],
  es: [
    [/([aeiouáéó])$/, '$1s'],
    [/z$/, 'ces'],
    [/$/, 'es'],
  ],
  fr: [
    [/(eau|eu)$/, '$1x'],
    [/([^sxz])$/, '$1s'],
  ],
};

export interface Writing {
  /** Whether spaces part its words. */
  readonly spaced: boolean;
  readonly words: Intl.Segmenter;
  plurals(singular: string): string[];
  singulars(plural: string): string[];
}

const writings = new Map<Language, Writing>();

function describe(language: Language): Writing {
  const locale = new Intl.Locale(language).maximize();
  const rules = PLURAL_RULES[locale.language] ?? [];
  function plurals(singular: string): string[] {
    const rule = singular.length > 2 && rules.find(([pattern]) => pattern.test(singular));
    if (!rule) return [];
    // Names and loans escape the rules both ways: Kennedys, mangoes.
    return [...new Set([singular.replace(...rule), `${singular}${singular.endsWith('o') ? 'es' : 's'}`])];
  }
  return {
    spaced: !UNSPACED_SCRIPTS.has(locale.script ?? ''),
    words: new Intl.Segmenter(language, { granularity: 'word' }),
    plurals,
    singulars: (plural) =>
      [plural.slice(0, -1), plural.slice(0, -2), `${plural.slice(0, -3)}y`].filter(
        (singular) => !plural.endsWith('ss') && plurals(singular).includes(plural),
      ),
  };
}

export function writingOf(language: Language): Writing {
  if (!writings.has(language)) writings.set(language, describe(language));
  return writings.get(language)!;
}

/** The spelling by which texts are compared: no width, case, or kind of space or apostrophe. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').replaceAll('’', "'").replaceAll(/\s+/g, ' ');
}

/** A text's words, with their UTF-16 ranges. A possessive's ending is not part of its word. */
export function wordsOf(text: string, language: Language): { text: string; start: number; end: number }[] {
  return [...writingOf(language).words.segment(text)]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment, index }) => {
      const word = segment.replace(/['’]s$/, '');
      return { text: word, start: index, end: index + word.length };
    });
}
