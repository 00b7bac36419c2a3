import type { Language } from '../rows/row.ts';

export interface Token {
  /** The row in vocab.json, which is not SentencePiece's own id. */
  readonly id: number;
  /** The piece as the vocabulary spells it: `▁barn`, `<0xE7>`, `</s>`. */
  readonly piece: string;
  /** Code points of the text as typed. Every byte of a fallback character has the whole character's range. */
  readonly start: number;
  readonly end: number;
}

/** A token of the encoder's input. Tags and `</s>` have no language and an empty range. */
export interface PromptToken extends Token {
  readonly language?: Language;
}

/** A target token with its loss weight. `context` tells a following token from a marked one. */
export interface MaskedToken extends Token {
  readonly weight: 0 | 1;
  readonly context: boolean;
}
