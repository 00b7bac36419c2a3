// The words of a text, mended for finding names: a dictionary cuts a name that it does not know to pieces.
import type { Language } from '../rows/row.ts';
import { wordsOf } from '../terms/writing.ts';

/** `inflected` is Han with kana, `grammar` is hiragana alone, and `plain` is any other word without a capital. */
export type UnitKind = 'katakana' | 'han' | 'inflected' | 'grammar' | 'capital' | 'plain' | 'number';

export interface Unit {
  /** UTF-16 units. */
  readonly start: number;
  readonly end: number;
  readonly kind: UnitKind;
  /** Whether no punctuation parts it from the one before. */
  readonly follows: boolean;
}

const KINDS: readonly (readonly [RegExp, UnitKind])[] = [
  [/^[\p{sc=Hira}ー]*\p{sc=Hira}[\p{sc=Hira}ー]*$/u, 'grammar'],
  [/^[\p{sc=Kana}ーｰﾞﾟ]+$/u, 'katakana'],
  [/^[\p{sc=Han}ヶ\p{M}]+$/u, 'han'],
  [/\p{sc=Hira}/u, 'inflected'],
  [/^\P{L}+$/u, 'number'],
  [/^\p{Lu}/u, 'capital'],
];

/** What may stand between two words of one name. A katakana name may have ・ too, which elsewhere parts a list. */
const BETWEEN_WORDS = /^(?:[ \u00A0·]|['’]s )?$/;
const BETWEEN_KATAKANA = /^[・･=＝]$/;

export function unitsOf(text: string, language: Language): Unit[] {
  const units: Unit[] = [];
  for (const { text: word, start, end } of wordsOf(text, language)) {
    const kind = KINDS.find(([pattern]) => pattern.test(word))?.[1] ?? 'plain';
    const last = units.at(-1);
    const gap = text.slice(last?.end, start);
    const katakana = kind === 'katakana' && last?.kind === kind;
    const counter = kind === 'han' && word.length === 1 && last?.kind === 'number' && /\p{N}/u.test(text[start - 1]);
    const oneWord =
      gap === '' ? katakana || counter : gap === '-' && (last?.kind === 'capital' || last?.kind === 'plain');
    const follows = last !== undefined && (BETWEEN_WORDS.test(gap) || (katakana && BETWEEN_KATAKANA.test(gap)));
    if (oneWord) units[units.length - 1] = { ...last!, end };
    else units.push({ start, end, kind, follows });
  }
  return units;
}
