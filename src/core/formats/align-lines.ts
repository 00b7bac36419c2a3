// Plain text files that translate one another line by line, such as corpus.en and corpus.ja.
import { languageOfFileName } from '../rows/language-clues.ts';
import type { Language } from '../rows/row.ts';
import type { PlacedRow } from './collect-rows.ts';
import { type Part, withProblem } from './read-part.ts';

function languageOf({ report }: Part): Language {
  return report.columns[0].language!;
}

function lineCount({ report }: Part): number {
  return report.read + report.empty.length;
}

function inDifferentLanguages(parts: readonly Part[]): boolean {
  return new Set(parts.map(languageOf)).size === parts.length;
}

/** Files go together if their names differ only in the language. Those left over do if no two share a language. */
function alignedSets(parts: readonly Part[]): Part[][] {
  const plain = parts.filter(({ report }) => report.format === 'lines' && report.read > 0);
  const byStem = [...Map.groupBy(plain, ({ report }) => languageOfFileName(report.name)?.stem ?? report.name).values()];
  const sets = byStem.filter((set) => set.length > 1 && inDifferentLanguages(set));
  const rest = plain.filter((part) => !sets.some((set) => set.includes(part)));
  return [...sets, ...(inDifferentLanguages(rest) ? [rest] : rest.map((part) => [part]))].filter(
    (set) => set.length > 0,
  );
}

function zipLines(set: readonly Part[], keepBlank: boolean): PlacedRow[] {
  const lines = Array.from({ length: Math.max(...set.map(lineCount)) }, () => ({}));
  for (const { rows } of set) for (const { line, row } of rows) Object.assign(lines[line - 1], row.texts);
  return lines
    .map((texts, index) => ({ line: index + 1, row: { texts, terms: [] } }))
    .filter(({ row }) => keepBlank || Object.keys(row.texts).length > 0);
}

/** The first part of each set takes the set's rows. */
export function alignLines(parts: readonly Part[], keepBlank: boolean): Part[] {
  const aligned = new Map<Part, Part>();
  for (const set of alignedSets(parts)) {
    // Blank lines at the end of one file shift nothing.
    const lastText = Math.max(...set.map(({ rows }) => rows.at(-1)!.line));
    if (set.every((part) => lineCount(part) >= lastText)) {
      for (const part of set) aligned.set(part, { ...part, rows: part === set[0] ? zipLines(set, keepBlank) : [] });
    } else {
      const counts = set.map((part) => `${part.report.name} has ${lineCount(part)}`).join(' and ');
      const message = `Files that are aligned by line need the same number of lines, but ${counts}.`;
      for (const part of set) aligned.set(part, withProblem(part, { kind: 'unreadable', message }));
    }
  }
  return parts.map((part) => aligned.get(part) ?? part);
}
