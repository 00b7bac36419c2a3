// Tables of results, for other programs. A cell may hold a user's text, which stays text in each of them.
import Papa from 'papaparse';
import { guardFormula } from './formats/formula-guard.ts';

export interface Table {
  readonly title: string;
  readonly header: string[];
  readonly rows: string[][];
  /** How many columns come before the numbers. One by default. */
  readonly textColumns?: number;
  readonly note?: string;
}

export function escapeMarkdown(text: string): string {
  return text.replaceAll(/[\\`*_[\]<>|&]/g, String.raw`\$&`).replaceAll(/\s+/g, ' ');
}

export function tablesAsMarkdown(tables: readonly Table[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escapeMarkdown).join(' | ')} |\n`;
  return tables
    .map(({ title, header, rows, textColumns = 1, note }) => {
      const rule = header.map((_, column) => (column < textColumns ? '---' : '--:'));
      return `**${title}**\n\n${[header, rule, ...rows].map(line).join('')}${note ? `\n${note}\n` : ''}`;
    })
    .join('\n');
}

export function tablesAsCsv(tables: readonly Table[]): string {
  const lines = tables.flatMap(({ title, header, rows, note }) => [
    [title],
    header,
    ...rows,
    ...(note ? [[note]] : []),
    [],
  ]);
  // Excel reads UTF-8 only after a byte order mark.
  return `\uFEFF${Papa.unparse(lines.map((cells) => cells.map(guardFormula)))}`;
}
