// Choosing and correcting terms, as changes to the rows that they are taught from.
import type { Language, Mark, Row } from '../rows/row.ts';
import { codePointLength, sliceSpan, spanFromUtf16, spanToUtf16 } from '../rows/spans.ts';
import { tidy } from './collect.ts';
import { TermMatcher } from './matcher.ts';
import { rowsOfTerm, type Term, type TermSource } from './term.ts';
import { fold } from './writing.ts';

function markedText(row: Row, mark: Mark, language: Language): string {
  return mark[language] && row.texts[language] ? tidy(sliceSpan(row.texts[language], mark[language])) : '';
}

export function hasSource({ sources }: Pick<Term, 'sources'>, { language, text }: TermSource): boolean {
  return sources.some((source) => source.language === language && fold(source.text) === fold(text));
}

/** Every row, with the marks of these targets alone. */
export function keepMarks(rows: readonly Row[], language: Language, targets: readonly string[]): Row[] {
  const wanted = new Set(targets);
  return rows.map((row) => ({
    ...row,
    terms: row.terms.filter((mark) => wanted.has(markedText(row, mark, language))),
  }));
}

/**
 * The row with the term's marks pointing at `sources` wherever its texts hold one. In the other `languages` they point
 * at nothing. A row without the term is returned as it is.
 */
export function withSources(row: Row, { language, target, sources }: Term, languages: readonly Language[]): Row {
  const own = row.terms.filter((mark) => markedText(row, mark, language) === target);
  if (own.length === 0) return row;
  const places = languages.map((side) => {
    const text = row.texts[side] ?? '';
    const entries = sources.filter((source) => source.language === side).map(({ text }) => ({ text, value: text }));
    const matches = new TermMatcher(side, entries, () => false, { inCompounds: true }).find(text);
    return { side, spans: matches.map(({ start, end }) => spanFromUtf16(text, start, end)) };
  });
  const repoint = (mark: Mark, nth: number): Mark =>
    Object.fromEntries([
      ...Object.entries(mark).filter(([side]) => !languages.includes(side)),
      ...places.flatMap(({ side, spans }) => (spans[nth] ? [[side, spans[nth]] as const] : [])),
    ]);
  return { ...row, terms: row.terms.map((mark) => (own.includes(mark) ? repoint(mark, own.indexOf(mark)) : mark)) };
}

/** An example of one term, with `target` written in each marked place. */
function withTarget(example: Row, language: Language, target: string): Row {
  const text = example.texts[language];
  let [written, read] = ['', 0];
  const terms = example.terms
    .toSorted((a, b) => a[language][0] - b[language][0])
    .map((mark): Mark => {
      const [from, to] = spanToUtf16(text, mark[language]);
      written += text.slice(read, from) + target;
      read = to;
      const end = codePointLength(written);
      return { ...mark, [language]: [end - codePointLength(target), end] };
    });
  return { texts: { ...example.texts, [language]: written + text.slice(read) }, terms };
}

/** Rows that teach a term with another target or other sources. The examples that still hold a source go with it. */
export function correctedRows(term: Term, { target, sources }: Pick<Term, 'target' | 'sources'>): Row[] {
  const corrected = { ...term, target: tidy(target), sources };
  const examples = term.examples
    .map((row) => withTarget(row, term.language, corrected.target))
    .map((row) =>
      withSources(
        row,
        corrected,
        Object.keys(row.texts).filter((side) => side !== term.language),
      ),
    )
    .filter((row) => row.terms.some((mark) => Object.keys(mark).length > 1));
  return rowsOfTerm({ ...corrected, examples });
}
