// Links from a word-by-word translation of one side to the sentences of the other.
import { fold } from '../terms/writing.ts';
import { type Link, linksOfKeys, matchesOf, sentencesByKey, stemsOf, unionOf } from './links.ts';

/** Each word's translations, best first. */
export type Glosses = ReadonlyMap<string, readonly string[]>;

/** What stands in the glosses of more than this share of all words is the model's padding, and no translation. */
const PADDING_SHARE = 0.08;
const LEAST_PADDING = 6;

/** Pieces of meaning that survive inflection. Hiragana, which is mostly grammar, is left out. */
function unitsOf(folded: string): string[] {
  return [
    ...matchesOf(folded, /(?=(\p{sc=Han}{2}|(?<!\p{sc=Han})\p{sc=Han}(?!\p{sc=Han})))/gu),
    ...matchesOf(folded, /(?=([ァ-ヴー]{3}|(?<![ァ-ヴー])[ァ-ヴー]{2}(?![ァ-ヴー])))/g),
    ...matchesOf(folded, /\d+/g),
    ...stemsOf(folded),
  ];
}

function charactersOf(folded: string): string[] {
  return matchesOf(folded, /\p{sc=Han}/gu);
}

/** For each word, the keys of its best gloss, and those that at least `least` of its glosses have. */
function keysByWord(glosses: Glosses, keysOf: (folded: string) => string[], least: number): Map<string, string[]> {
  const agreed = Array.from(glosses.values(), (texts) =>
    [...sentencesByKey(texts.map((text) => keysOf(fold(text))))].flatMap(([key, holders]) =>
      holders.length >= least || holders[0] === 0 ? [key] : [],
    ),
  );
  const wordsByKey = sentencesByKey(agreed);
  const most = Math.max(LEAST_PADDING, PADDING_SHARE * glosses.size);
  return new Map(
    Array.from(glosses.keys(), (word, i) => [word, agreed[i].filter((key) => wordsByKey.get(key)!.length <= most)]),
  );
}

/** `words` holds the words of each sentence of a, and `b` is in the language of the glosses. */
export function glossLinks(words: readonly string[][], glosses: Glosses, b: readonly string[]): Link[] {
  const folded = b.map(fold);
  const byUnit = sentencesByKey(folded.map(unitsOf));
  const units = keysByWord(glosses, unitsOf, 1);
  const characters = keysByWord(glosses, charactersOf, 2);
  return [
    ...[...sentencesByKey(words)].flatMap(([word, a]): Link[] => {
      const keys = units.get(word) ?? [];
      return keys.length > 0 ? [{ kind: 'gloss', a, b: unionOf(keys.map((key) => byUnit.get(key) ?? [])) }] : [];
    }),
    ...linksOfKeys(
      'glossHan',
      words.map((own) => own.flatMap((word) => characters.get(word) ?? [])),
      folded.map(charactersOf),
    ),
  ];
}
