// Monaco keeps its own copy of a text, with one kind of line ending and no byte-order mark, so its offsets are not
// the text's. Its lines and columns are, and these functions go through them.
import type { Span } from '../../core/rows/row.ts';
import { spanFromUtf16, spanToUtf16 } from '../../core/rows/spans.ts';

/** As Monaco has it: counted from 1, with columns in UTF-16 units. */
export interface LineRange {
  readonly startLineNumber: number;
  readonly startColumn: number;
  readonly endLineNumber: number;
  readonly endColumn: number;
}

const LINE_BREAK = /\r\n|\r|\n/g;
const BYTE_ORDER_MARK = '\uFEFF';

function lineStarts(text: string): number[] {
  const first = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  return [first, ...Array.from(text.matchAll(LINE_BREAK), (match) => match.index + match[0].length)];
}

/** What Monaco's copy reads as, with `\n` between lines. */
export function editorText(text: string): string {
  return text.slice(lineStarts(text)[0]).replace(LINE_BREAK, '\n');
}

export function spanOfRange(text: string, range: LineRange): Span {
  const starts = lineStarts(text);
  const offset = (line: number, column: number) => starts[line - 1] + column - 1;
  return spanFromUtf16(
    text,
    offset(range.startLineNumber, range.startColumn),
    offset(range.endLineNumber, range.endColumn),
  );
}

export function rangeOfSpan(text: string, span: Span): LineRange {
  const starts = lineStarts(text);
  const [[startLineNumber, startColumn], [endLineNumber, endColumn]] = spanToUtf16(text, span).map((offset) => {
    const line = Math.max(
      0,
      starts.findLastIndex((start) => start <= offset),
    );
    return [line + 1, offset - starts[line] + 1];
  });
  return { startLineNumber, startColumn, endLineNumber, endColumn };
}
