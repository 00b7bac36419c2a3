import type { Row } from '../rows/row.ts';
import { sliceSpan } from '../rows/spans.ts';
import { glossaryRow } from '../terms/term.ts';
import { rowKey } from './row-key.ts';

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
