// Plain text of one sentence a line.
import type { Reading } from './entry.ts';
import { checkCount, LIMITS } from './limits.ts';

const LABEL = 'text';

/** Blank lines are kept, and the last line's end does not begin another. */
export function splitLines(name: string, text: string): string[] {
  // In a file of LF lines, a stray CR inside a sentence must not shift every line after it.
  const lines = text.split(text.includes('\n') ? /\r*\n/ : '\r', LIMITS.rows + 2);
  if (lines.at(-1) === '') lines.pop();
  checkCount(name, lines.length, 'rows');
  return lines;
}

export function readPlainLines(name: string, text: string): Reading {
  const entries = splitLines(name, text).map((line, index) => ({
    line: index + 1,
    fields: [[LABEL, line.trim()] as const],
  }));
  return { entries, labels: [LABEL], textLabels: new Map([[LABEL, undefined]]) };
}
