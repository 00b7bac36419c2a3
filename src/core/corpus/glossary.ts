import type { Row, Texts } from '../rows/row.ts';
import { sliceSpan } from '../rows/spans.ts';
import { glossaryRow } from '../terms/term.ts';
import { wordsOf, writingOf } from '../terms/writing.ts';
import { rowKey } from './row-key.ts';

const MOST_WORDS = 6;

/** A few words in each language, and no sentence. `Acme Inc.` has an ending, but its translation has none. */
export function readsAsEntry(texts: Texts): boolean {
  const isShort = ([language, text]: [string, string]): boolean =>
    wordsOf(text, language).length <= MOST_WORDS * (writingOf(language).spaced ? 1 : 2);
  const ends = (text: string): boolean => /\p{Sentence_Terminal}\s*$/u.test(text);
  return Object.entries(texts).every(isShort) && !Object.values(texts).every(ends);
}

/** If no row has a mark and every one reads as an entry, the rows are a glossary. Otherwise they are returned as given. */
export function markGlossary(rows: readonly Row[]): readonly Row[] {
  return rows.every(({ texts, terms }) => terms.length === 0 && readsAsEntry(texts))
    ? rows.map((row) => ({ ...row, ...glossaryRow(row.texts) }))
    : rows;
}

/** The marked expressions of some rows as glossary entries, each once. */
export function glossaryOf(rows: readonly Row[]): Row[] {
  const entries = rows.flatMap(({ texts, terms }) =>
    terms.flatMap((mark) => {
      const marked = Object.keys(texts)
        .filter((language) => mark[language])
        .map((language) => [language, sliceSpan(texts[language], mark[language]).trim()])
        .filter(([, text]) => text);
      return marked.length > 0 ? [glossaryRow(Object.fromEntries(marked))] : [];
    }),
  );
  return [...new Map(entries.map((entry) => [rowKey(entry), entry])).values()];
}
