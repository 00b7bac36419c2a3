// What the page asks for when it looks for terms, and what it gets back.
import type { Language, Row, Span, Texts } from '../rows/row.ts';

export interface SuggestRequest {
  readonly rows: readonly Row[];
  readonly target: Language;
  /** Expressions not to suggest, besides those that the rows have marked. */
  readonly excluded?: readonly string[];
}

export interface Suggestion {
  readonly text: string;
  /** How many rows have it. */
  readonly examples: number;
  readonly sample: {
    readonly texts: Texts;
    /** In the target text. */
    readonly span: Span;
    /** The model's own translation of the sentence, which lacks the expression. */
    readonly output?: string;
  };
}

export interface SuggestProgress {
  readonly stage: 'reference' | 'reading' | 'ranking' | 'weighing' | 'translating';
  readonly done: number;
  readonly total: number;
}

export const MOST_SUGGESTIONS = 200;
