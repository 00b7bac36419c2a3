// Fitted by coordinate search for the Brier score of the pairs, on the `dev` articles of tests/bench/alignment.ts.
import type { LinkKind } from './links.ts';

export interface LinkWeight {
  /** The chance that a sentence's translation keeps the thing. */
  readonly kept: number;
  /** Scales the evidence, since the links of one sentence are far from independent. */
  readonly weight: number;
}

export const WEIGHTS: {
  readonly links: Readonly<Record<LinkKind, LinkWeight>>;
  /** A character's length, in Latin letters. */
  readonly width: { readonly han: number; readonly syllable: number; readonly katakana: number };
  /** The variance of a pair's log length ratio is `floor + perLength / length`. */
  readonly length: { readonly floor: number; readonly perLength: number };
} = {
  links: {
    number: { kept: 0.85, weight: 0.7 },
    word: { kept: 0.8, weight: 0.4 },
    han: { kept: 0.57, weight: 0.4 },
    hanPair: { kept: 0.25, weight: 0.14 },
    punctuation: { kept: 0.75, weight: 0.55 },
    sound: { kept: 0.78, weight: 0.7 },
    name: { kept: 0.7, weight: 0.5 },
    gloss: { kept: 0.5, weight: 0.4 },
    glossHan: { kept: 0.46, weight: 0.28 },
  },
  width: { han: 3.3, syllable: 1.2, katakana: 1.4 },
  length: { floor: 0.028, perLength: 2.1 },
};
