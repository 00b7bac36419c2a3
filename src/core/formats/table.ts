// What every table has in common, whatever file it came in: a header of languages, perhaps under a title, then rows.
import { languagesIn } from '../corpus/languages.ts';
import { isEverydayWord } from '../rows/language-clues.ts';
import { parseLanguages } from '../rows/language.ts';
import type { Row } from '../rows/row.ts';
import { namesRole } from './columns.ts';
import { type Entry, flattenRow, type Reading, type Refusal, reservedKey } from './entry.ts';
import { checkCount, LIMITS } from './limits.ts';

export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
}

type Cells = TableRow['cells'];

/** How far down a header is looked for. */
export const HEADER_SEARCH_ROWS = 30;

/** The first row that names two languages, or one language or two roles with nothing but titles above it. */
export function findHeader(rows: readonly Cells[]): { index: number; multilingual: boolean } | undefined {
  let monolingual: ReturnType<typeof findHeader>;
  let underTitlesOnly = true;
  for (const [index, cells] of rows.entries()) {
    const filled = cells.slice(0, LIMITS.columns).filter((cell) => cell.trim());
    if (filled.length === 0) continue;
    const languages = new Set(parseLanguages(filled).values()).size;
    const roles = underTitlesOnly ? filled.filter(namesRole).length : 0;
    if (languages + roles > 1) return { index, multilingual: true };
    // It was no title after all, since no header follows it.
    if (monolingual) break;
    // In the midst of data, a cell that reads `No` or `French` is a sentence.
    // So is `Hi` or `cat` at the top, beside its translation.
    const translated = filled.some(isEverydayWord) && filled.length > 1 && !filled.some(reservedKey);
    if (languages === 1 && underTitlesOnly && !translated) monolingual = { index, multilingual: false };
    underTitlesOnly &&= filled.length === 1;
  }
  return monolingual;
}

/** The header's place among a table's first rows. One that only the user vouches for is the first row past the titles. */
export function headerIndex(rows: readonly Cells[], chosen?: boolean): number | undefined {
  if (chosen === false) return undefined;
  const found = findHeader(rows)?.index;
  if (found !== undefined || !chosen) return found;
  const filled = rows.map((cells) => cells.filter((cell) => cell.trim()).length);
  return filled.findIndex((count) => count >= Math.min(2, Math.max(...filled)));
}

/** Spreadsheets pad cells and change their line ends. A marked row is left alone, since its marks count characters. */
function tidy(cell: string): string {
  const trimmed = cell.trim();
  return trimmed.includes('\r') ? trimmed.replace(/\r\n?/g, '\n') : trimmed;
}

/** `terms` and `meta` cells hold JSON. */
function holdsJson(label: string): boolean {
  const key = reservedKey(label);
  return key === 'terms' || key === 'meta';
}

function filledWidth(cells: Cells): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

function labelColumns(headings: Cells): string[] {
  return headings.map((heading, column) => {
    if (!heading) return `Column ${column + 1}`;
    return headings.indexOf(heading) === column ? heading : `${heading} (${column + 1})`;
  });
}

/** Columns without a heading in a table that has a header, such as a data frame's index, are left out. */
export function readTable(name: string, table: readonly TableRow[], header: boolean): Reading {
  const rows = header ? table.slice(1) : table;
  const width = (header ? table.slice(0, 1) : rows).reduce((most, { cells }) => Math.max(most, filledWidth(cells)), 0);
  checkCount(name, rows.length, 'rows');
  checkCount(name, width, 'columns');
  const headings = Array.from({ length: width }, (_, column) => (header ? tidy(table[0].cells[column]) : ''));
  const labels = labelColumns(headings);
  const json = labels.map(holdsJson);
  const termsColumn = labels.findIndex((label) => reservedKey(label) === 'terms');

  const entries = rows.map(({ line, cells: raw }): Entry | Refusal => {
    const cells = termsColumn >= 0 && raw[termsColumn]?.trim() ? raw : raw.map(tidy);
    // Files that were joined repeat their header.
    const repeatsHeader = width > 1 && headings.every((heading, column) => heading === cells[column]);
    if (repeatsHeader) return { line, fields: [] };
    const filled = filledWidth(cells);
    if (filled > width) {
      return {
        line,
        reason: `It has ${filled} cells and the header has ${width}. Quote a cell that holds the separator.`,
      };
    }
    const fields: [string, unknown][] = [];
    for (let column = 0; column < filled; column++) {
      if (!cells[column].trim()) continue;
      try {
        fields.push([labels[column], json[column] ? JSON.parse(cells[column]) : cells[column]]);
      } catch {
        return { line, reason: `Its ${labels[column]} cell is not valid JSON.` };
      }
    }
    return { line, fields };
  });

  if (header) return { entries, labels, header, ignored: labels.filter((_, column) => !headings[column]) };
  const worded = labels.filter((_, column) => rows.some(({ cells }) => /\p{L}/u.test(cells[column] ?? '')));
  const textLabels = new Map(worded.map((label) => [label, undefined]));
  return { entries, labels, header, textLabels, ignored: labels.filter((label) => !textLabels.has(label)) };
}

/** The header and the cells of each row, with only the columns that some row uses. */
export function writeTable(rows: readonly Row[]): string[][] {
  const records = rows.map(flattenRow);
  const labels = ['id', 'doc', ...languagesIn(rows), 'terms', 'meta'].filter((label) =>
    records.some((record) => record[label] !== undefined),
  );
  const cell = (value: unknown = ''): string => (typeof value === 'string' ? value : JSON.stringify(value));
  return [labels, ...records.map((record) => labels.map((label) => cell(record[label])))];
}
