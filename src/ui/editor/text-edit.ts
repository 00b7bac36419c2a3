import type { Span } from '../../core/rows/row.ts';
import { codePointLength, spanToUtf16 } from '../../core/rows/spans.ts';

/** Replaces a span of a text. */
export interface TextEdit {
  readonly span: Span;
  readonly text: string;
}

export function applyEdit(text: string, edit: TextEdit): string {
  const [start, end] = spanToUtf16(text, edit.span);
  return text.slice(0, start) + edit.text + text.slice(end);
}

/** Where a span is after an edit, or `undefined` if all of its text went. Typing at its edge does not extend it. */
export function followEdit([start, end]: Span, { span: [from, to], text }: TextEdit): Span | undefined {
  const growth = codePointLength(text) - (to - from);
  if (to <= start) return [start + growth, end + growth];
  if (from >= end) return [start, end];
  if (from <= start && to >= end) return undefined;
  if (from < start) return [to + growth, end + growth];
  if (to > end) return [start, from];
  return [start, end + growth];
}

/** Where in `after` the part that differs from `before` ends. */
export function endOfChange(before: string, after: string): number {
  const [old, changed] = [Array.from(before), Array.from(after)];
  let start = 0;
  while (start < old.length && old[start] === changed[start]) start++;
  let same = 0;
  while (same < Math.min(old.length, changed.length) - start && old.at(-1 - same) === changed.at(-1 - same)) same++;
  return changed.length - same;
}
