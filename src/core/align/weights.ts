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
  readonly length: { readonly floor: number; readonly perLength: number; readonly weight: number };
} = {
  links: {
    number: { kept: 0.8, weight: 0.5 },
    word: { kept: 0.7, weight: 0.4 },
    han: { kept: 0.4, weight: 0.25 },
    hanPair: { kept: 0.4, weight: 0.2 },
    punctuation: { kept: 0.6, weight: 0.4 },
    sound: { kept: 0.6, weight: 0.5 },
    name: { kept: 0.7, weight: 0.5 },
    gloss: { kept: 0.5, weight: 0.4 },
    translation: { kept: 0.3, weight: 0.2 },
  },
  width: { han: 3, syllable: 1.4, katakana: 1.4 },
  length: { floor: 0.02, perLength: 1.5, weight: 1 },
};
