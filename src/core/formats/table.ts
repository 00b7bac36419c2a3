// What every table has in common, whatever file it came in: a header of languages, perhaps under a title, then rows.
import { UserError } from '../errors.ts';
import { parseLanguages } from '../rows/language.ts';
import type { Row } from '../rows/row.ts';
import { type Entry, flattenRow, type Refusal, reservedKey } from './entry.ts';

export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** How far down a header is looked for. */
export const HEADER_SEARCH_ROWS = 30;

/** The first row that names two languages, or one language with nothing but titles above it. */
export function findHeader(rows: readonly (readonly string[])[]): { index: number; multilingual: boolean } | undefined {
  let monolingual: ReturnType<typeof findHeader>;
  let underTitlesOnly = true;
  for (const [index, cells] of rows.entries()) {
    const filled = cells.filter((cell) => cell.trim());
    if (filled.length === 0) continue;
    const languages = new Set(parseLanguages(filled).values()).size;
    if (languages > 1) return { index, multilingual: true };
    // It was no title after all, since no header follows it.
    if (monolingual) break;
    // In the midst of data, a cell that reads `No` or `French` is a sentence.
    if (languages === 1 && underTitlesOnly) monolingual = { index, multilingual: false };
    underTitlesOnly &&= filled.length === 1;
  }
  return monolingual;
}

function checkHeader(name: string, line: number, labels: readonly string[]): void {
  const languages = parseLanguages(labels);
  const seen = new Map<string, string>();
  for (const label of labels) {
    const meaning = reservedKey(label) ?? languages.get(label);
    if (!meaning) continue;
    if (seen.has(meaning)) {
      throw new UserError(
        `${name}, line ${line}: the columns "${seen.get(meaning)}" and "${label}" both mean ${meaning}. Rename or remove one.`,
      );
    }
    seen.set(meaning, label);
  }
}

/** Spreadsheets pad cells and change their line ends. A marked row is left alone, since its marks count characters. */
function tidy(cell: string): string {
  return cell.trim().replace(/\r\n?/g, '\n');
}

/** `terms` and `meta` cells hold JSON. */
function holdsJson(label: string): boolean {
  const key = reservedKey(label);
  return key === 'terms' || key === 'meta';
}

/** The first row is the header. Cells under an empty heading, such as a data frame's index, are left out. */
export function readTable(name: string, [header, ...rows]: readonly TableRow[]): (Entry | Refusal)[] {
  const labels = header.cells.map(tidy);
  checkHeader(name, header.line, labels);
  const width = labels.findLastIndex((label) => label) + 1;
  const json = labels.map(holdsJson);
  const termsColumn = labels.findIndex((label) => reservedKey(label) === 'terms');

  return rows.map(({ line, cells: raw }) => {
    const cells = raw[termsColumn]?.trim() ? raw : raw.map(tidy);
    // Files that were joined repeat their header, and a table copied from Markdown ends in a code fence.
    const repeatsHeader = width > 1 && labels.every((label, column) => label === cells[column]);
    if (repeatsHeader || (cells.length === 1 && cells[0] === '```')) return { line, fields: [] };
    const filled = cells.findLastIndex((cell) => cell.trim()) + 1;
    if (filled > width) {
      return {
        line,
        reason: `It has ${filled} cells and the header has ${width}. Quote a cell that holds the separator.`,
      };
    }
    const fields: [string, unknown][] = [];
    for (let column = 0; column < filled; column++) {
      if (!labels[column] || !cells[column].trim()) continue;
      try {
        fields.push([labels[column], json[column] ? JSON.parse(cells[column]) : cells[column]]);
      } catch {
        return { line, reason: `Its ${labels[column]} cell is not valid JSON.` };
      }
    }
    return { line, fields };
  });
}

/** The header and the cells of each row, with only the columns that some row uses. */
export function writeTable(rows: readonly Row[]): string[][] {
  const records = rows.map(flattenRow);
  const languages = new Set(rows.flatMap((row) => Object.keys(row.texts)));
  const labels = ['id', 'doc', ...languages, 'terms', 'meta'].filter((label) =>
    records.some((record) => record[label] !== undefined),
  );
  const cell = (value: unknown = ''): string => (typeof value === 'string' ? value : JSON.stringify(value));
  return [labels, ...records.map((record) => labels.map((label) => cell(record[label])))];
}
