import { codePointLength } from '../rows/spans.ts';
import type { Language, Row } from '../rows/row.ts';

export interface TermSource {
  readonly language: Language;
  readonly text: string;
}

/** An expression to be written in the target language whenever one of its sources is read. */
export interface Term {
  readonly language: Language;
  /** With `language`, the term's identity. */
  readonly target: string;
  readonly sources: readonly TermSource[];
  /** The user's pairs, each with this term's marks alone. A glossary entry has none. */
  readonly examples: readonly Row[];
}

export function sameTerm(a: Pick<Term, 'language' | 'target'>, b: Pick<Term, 'language' | 'target'>): boolean {
  return a.language === b.language && a.target === b.target;
}

/** A glossary entry as a row: its texts are the term itself, and are marked whole. */
export function glossaryRow(texts: Row['texts']): Row {
  const spans = Object.entries(texts).map(([language, text]) => [language, [0, codePointLength(text)]] as const);
  return { texts, terms: [Object.fromEntries(spans)] };
}

/** Rows from which the same term is taught again, on any model. */
export function rowsOfTerm({ language, target, sources, examples }: Term): Row[] {
  return [...examples, ...sources.map((source) => glossaryRow({ [source.language]: source.text, [language]: target }))];
}
