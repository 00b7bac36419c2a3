import type { Language, Row } from '../../core/rows/row.ts';
import { sliceSpan, spansOf } from '../../core/rows/spans.ts';

export interface MarkedTerm {
  /** In the target language. */
  readonly text: string;
  /** Each distinct marked counterpart's text, and its language. */
  readonly counterparts: ReadonlyMap<string, Language>;
  readonly examples: number;
}

export function termsOf(row: Row, target: Language): string[] {
  return spansOf(row, target).map((span) => sliceSpan(row.texts[target], span));
}

/** The distinct expressions that are marked in the target, in the order of their first rows. */
export function markedTerms(rows: readonly Row[], target: Language): MarkedTerm[] {
  const marks = rows.flatMap((row) => row.terms.filter((mark) => mark[target]).map((mark) => ({ row, mark })));
  const groups = Map.groupBy(marks, ({ row, mark }) => sliceSpan(row.texts[target], mark[target]));
  return Array.from(groups, ([text, group]) => ({
    text,
    examples: new Set(group.map(({ row }) => row)).size,
    counterparts: new Map(
      group.flatMap(({ row, mark }) =>
        Object.entries(mark)
          .filter(([language]) => language !== target)
          .map(([language, span]) => [sliceSpan(row.texts[language], span), language] as const),
      ),
    ),
  }));
}

/** Whether a translation holds each of a row's terms, and no more often than the row marks it. */
export function verdictOf(terms: readonly string[], output: string): 'found' | 'missing' | 'repeated' {
  // The model writes normalised text, whatever the width of the marked characters.
  const wanted = Map.groupBy(terms, (term) => term.normalize('NFKC'));
  const counts = Array.from(wanted, ([term, marks]) => ({
    marked: marks.length,
    written: output.normalize('NFKC').split(term).length - 1,
  }));
  if (counts.some(({ written }) => written === 0)) return 'missing';
  return counts.some(({ marked, written }) => written > marked) ? 'repeated' : 'found';
}
