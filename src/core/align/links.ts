// A link is one thing that both articles may hold, such as a number or a name, with the sentences that hold it.
import type { Language } from '../rows/row.ts';
import { fold } from '../terms/writing.ts';
import { nameFinder } from './names.ts';
import { partsOfKana, soundsOfLatin } from './sounds.ts';

export type LinkKind = 'number' | 'word' | 'han' | 'hanPair' | 'punctuation' | 'sound' | 'name' | 'gloss' | 'glossHan';

export interface Link {
  readonly kind: LinkKind;
  /** Sentence numbers, rising. One side may have none. */
  readonly a: readonly number[];
  readonly b: readonly number[];
}

/** Words are compared by their first letters, which lets inflections and cognates meet. */
const STEM_LENGTH = 5;

const PUNCTUATION: Readonly<Record<string, RegExp>> = {
  question: /[?؟]/,
  exclamation: /!/,
  quote: /["“”„«»「」『』]/,
  opensWithQuote: /^["“„«「『]/,
  endsWithQuote: /["”»」』][.。]?$/,
  bracket: /[([【]/,
  colon: /:/,
  dash: /[–—―]|\s-\s/,
  percent: /%/,
  unfinished: /[\p{L}\p{N}]$/u,
};

export function matchesOf(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0]);
}

/** Without separators or final zeros, since one language's 1.5 million is another's 150万. */
function numbersOf(text: string): string[] {
  return matchesOf(text, /\d+(?:[.,]\d+)*/g).map((number) => {
    const digits = number.replaceAll(/[.,]/g, '').replace(/^0+/, '');
    return digits.length > 2 ? digits.replace(/0+$/, '') : digits;
  });
}

export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replaceAll(/[\u0300-\u036F]/g, '')
    .normalize();
}

/** In the scripts that are written with spaces, wherever they stand: Japanese text has Latin words too. */
export function stemsOf(text: string): string[] {
  return matchesOf(withoutAccents(text), /(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])[\p{L}\p{M}]){2,}/gu).map(
    (word) => word.slice(0, STEM_LENGTH),
  );
}

const KEYS: readonly (readonly [LinkKind, (folded: string) => string[]])[] = [
  ['number', numbersOf],
  ['word', stemsOf],
  ['han', (text) => matchesOf(text, /\p{sc=Han}/gu)],
  ['hanPair', (text) => matchesOf(text, /(?=(\p{sc=Han}{2}))/gu)],
  ['punctuation', (text) => Object.keys(PUNCTUATION).filter((name) => PUNCTUATION[name].test(text))],
];

/** For each key, the sentences that have it. */
export function sentencesByKey(keys: readonly (readonly string[])[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const [sentence, own] of keys.entries()) {
    for (const key of new Set(own)) {
      if (!index.get(key)?.push(sentence)) index.set(key, [sentence]);
    }
  }
  return index;
}

/** A link for every key of either side. */
export function linksOfKeys(kind: LinkKind, a: readonly string[][], b: readonly string[][]): Link[] {
  const [inA, inB] = [sentencesByKey(a), sentencesByKey(b)];
  return Array.from(new Set([...inA.keys(), ...inB.keys()]), (key) => ({
    kind,
    a: inA.get(key) ?? [],
    b: inB.get(key) ?? [],
  }));
}

export function swapped({ kind, a, b }: Link): Link {
  return { kind, a: b, b: a };
}

export function unionOf(lists: readonly (readonly number[])[]): number[] {
  return [...new Set(lists.flat())].sort((x, y) => x - y);
}

/** A link for each katakana word of a, to the sentences of b with a word that sounds like it. */
function soundLinks(a: readonly string[], b: readonly string[]): Link[] {
  const kanaWords = sentencesByKey(a.map((text) => matchesOf(text, /[ァ-ヴー]{2,}/g)));
  if (kanaWords.size === 0) return [];
  const latinWords = [...sentencesByKey(b.map((text) => matchesOf(withoutAccents(text), /[a-z]{3,}/g)))];
  const wordsBySound = sentencesByKey(latinWords.map(([word]) => soundsOfLatin(word)));
  return Array.from(kanaWords, ([word, sentences]) => {
    const alike = partsOfKana(word).flatMap((sound) => wordsBySound.get(sound) ?? []);
    return { kind: 'sound', a: sentences, b: unionOf(alike.map((index) => latinWords[index][1])) };
  });
}

/** What the two texts share without any translation. */
export function textLinks(
  a: readonly string[],
  b: readonly string[],
  languages: readonly [Language, Language],
): Link[] {
  const [left, right] = [a, b].map((sentences) => sentences.map((sentence) => fold(sentence).trim()));
  const [namesA, namesB] = languages.map(nameFinder);
  return [
    ...KEYS.flatMap(([kind, keysOf]) => linksOfKeys(kind, left.map(keysOf), right.map(keysOf))),
    ...linksOfKeys('name', a.map(namesA), b.map(namesB)),
    ...soundLinks(left, right),
    ...soundLinks(right, left).map(swapped),
  ];
}
