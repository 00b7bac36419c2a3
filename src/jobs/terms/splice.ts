import type { Language } from '../../core/rows/row.ts';
import { codePointLength } from '../../core/rows/spans.ts';
import { writingOf } from '../../core/terms/writing.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import type { Token } from '../../core/tokenizer/token.ts';
import type { Vocabulary } from '../../core/tokenizer/vocabulary.ts';

/** A range of a text, in UTF-16 units, that one piece stands for. */
export interface Insert {
  readonly start: number;
  readonly end: number;
  readonly id: number;
  /** Encoded after the piece, as the `s` of a plural is. */
  readonly ending?: string;
}

/** A term's piece, as a vocabulary spells it. Where spaces part words, it opens one. */
export function pieceOf(vocabulary: Vocabulary, language: Language, text: string): string {
  const bare = vocabulary.spm.normalize(text).replace(new RegExp(`^${WORD_START}`), '');
  return writingOf(language).spaced ? WORD_START + bare : bare;
}

/** Encodes a text as usual, but for the inserts, which are in order. */
export function splice(vocabulary: Vocabulary, language: Language, text: string, inserts: readonly Insert[]): Token[] {
  if (inserts.length === 0) return vocabulary.encode(text);
  const { spaced } = writingOf(language);
  const tokens: Token[] = [];
  const pointAt = (unit: number): number => codePointLength(text.slice(0, unit));
  let done = 0;
  function encode(fragment: string): void {
    const shift = pointAt(done);
    for (const token of vocabulary.encode(fragment, { continues: done > 0 })) {
      tokens.push({ ...token, start: token.start + shift, end: token.end + shift });
    }
  }
  for (const { start, end, id, ending } of inserts) {
    encode(spaced ? text.slice(done, start).trimEnd() : text.slice(done, start));
    const range = { start: pointAt(start), end: pointAt(end) };
    const opening = spaced || tokens.length > 0 ? undefined : vocabulary.id(WORD_START);
    if (opening !== undefined) tokens.push({ id: opening, piece: WORD_START, start: 0, end: 0 });
    tokens.push({ id, piece: pieceOf(vocabulary, language, text.slice(start, end)), ...range });
    for (const token of vocabulary.encode(ending ?? '', { continues: true })) {
      tokens.push({ ...token, start: range.end, end: range.end });
    }
    done = end;
  }
  encode(text.slice(done).trimEnd());
  return tokens;
}
