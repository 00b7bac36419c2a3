import type { Span } from '../rows/row.ts';
import { codePointLength } from '../rows/spans.ts';

/** What replaces each code point of a text. Rewriting by cells lets ranges of the old text follow it to the new. */
export type Cells = string[];

export function joinCells(
  cells: Cells,
  [before, after]: readonly [string, string] = ['', ''],
): { text: string; move: (span: Span) => Span } {
  const places = [codePointLength(before)];
  for (const cell of cells) places.push(places.at(-1)! + codePointLength(cell));
  return { text: before + cells.join('') + after, move: ([start, end]) => [places[start], places[end]] };
}

export interface Edit {
  /** UTF-16 units. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
