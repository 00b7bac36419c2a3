// Spans count code points, while JavaScript strings and Monaco count UTF-16 units. This file is the one crossing.
import type { Language, Row, Span } from './row.ts';

function unitsAt(text: string, index: number): number {
  return (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
}

/** How many code points begin before a UTF-16 index. */
function pointsBefore(text: string, index: number): number {
  let points = 0;
  for (let unit = 0; unit < Math.min(index, text.length); unit += unitsAt(text, unit)) points++;
  return points;
}

function advance(text: string, from: number, points: number): number {
  let unit = from;
  for (let left = points; left > 0 && unit < text.length; left--) unit += unitsAt(text, unit);
  return unit;
}

export function codePointLength(text: string): number {
  return pointsBefore(text, text.length);
}

/** An edge that falls inside a surrogate pair moves outwards, to take in the whole character. */
export function spanFromUtf16(text: string, start: number, end: number): Span {
  const insidePair = unitsAt(text, start - 1) === 2;
  return [pointsBefore(text, insidePair ? start - 1 : start), pointsBefore(text, end)];
}

export function spanToUtf16(text: string, [start, end]: Span): [number, number] {
  const first = advance(text, 0, start);
  return [first, advance(text, first, end - start)];
}

export function sliceSpan(text: string, span: Span): string {
  return text.slice(...spanToUtf16(text, span));
}

/** The span without the white space at its ends; empty if it holds nothing else. */
export function trimSpan(text: string, span: Span): Span {
  const inside = sliceSpan(text, span);
  // White space is all in the Basic Multilingual Plane, so its units are code points.
  const start = span[0] + inside.length - inside.trimStart().length;
  return [start, start + codePointLength(inside.trim())];
}

/** The row's marks in one language, in the order of its terms. */
export function spansOf(row: Row, language: Language): Span[] {
  return row.terms.flatMap((mark) => (mark[language] ? [mark[language]] : []));
}
