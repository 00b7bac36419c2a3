import type { ReactElement } from 'react';
import type { Language, Row, Span } from '../../core/rows/row.ts';
import { sliceSpan, spansOf } from '../../core/rows/spans.ts';
import { writingOf } from '../../core/terms/writing.ts';
import { MarkedText } from '../../ui/sentence.tsx';

/** More than any column shows. */
const LONGEST = 240;

/** One line of a row's text. Where its first mark would lie beyond a narrow column, it begins shortly before that. */
export function Excerpt({ row, language }: { readonly row: Row; readonly language: Language }): ReactElement {
  const spans = spansOf(row, language);
  const lead = writingOf(language).spaced ? 20 : 8;
  const first = Math.min(...spans.map(([start]) => start));
  const from = spans.length > 0 && first > 2 * lead ? first - lead : 0;
  const shown = spans
    .filter(([start]) => start < from + LONGEST)
    .map(([start, end]): Span => [start - from, end - from]);
  return (
    <p className="truncate">
      {from > 0 && '…'}
      <MarkedText
        language={language}
        text={sliceSpan(row.texts[language] ?? '', [from, from + LONGEST])}
        spans={shown}
      />
    </p>
  );
}
