// TSV and CSV. The separator is whichever one makes a header of languages, whatever the file's name says.
import Papa from 'papaparse';
import { UserError } from '../errors.ts';
import type { Row } from '../rows/row.ts';
import type { Entry, Refusal } from './entry.ts';
import { findHeader, HEADER_SEARCH_ROWS, readTable, type TableRow, writeTable } from './table.ts';
import { isQuotedTsv } from './tsv-quoting.ts';

/** Rarest in prose first, since a title or a sentence can list languages too. */
const SEPARATORS = ['\t', '|', ';', ','];

/** Papa Parse takes a quote as one only at the very start of a cell, but people type `"a", "b"`. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (delimiter === '\t') return text;
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  return text.replace(quotedCell, '$1');
}

function locateHeader(name: string, lines: readonly string[]): { index: number; delimiter: string } {
  const headers = SEPARATORS.flatMap((delimiter) => {
    const rows = lines.map((line) => Papa.parse<string[]>(closeUpQuotes(line, delimiter), { delimiter }).data[0] ?? []);
    const header = findHeader(rows);
    return header ? [{ ...header, delimiter, width: rows[header.index].length }] : [];
  });
  // The file's name decides only where its header cannot: when there is one column.
  const usual = /\.csv$/i.test(name) ? ',' : '\t';
  const best =
    headers.find(({ multilingual }) => multilingual) ??
    headers.find(({ width }) => width > 1) ??
    headers.find(({ delimiter }) => delimiter === usual);
  if (best) return best;
  const first = lines.find((line) => line.trim()) ?? '';
  throw new UserError(
    `${name} has no header that names its languages: it begins with "${first.slice(0, 60)}". ` +
      'Put a row such as en, ja or English, Japanese above the text.',
  );
}

export function readDelimited(name: string, text: string): (Entry | Refusal)[] {
  // CRLF and LF can be mixed in one file, so both are split at the LF. Old Macs end lines with CR alone.
  const newline = /^[^\r\n]*\r(?!\r*\n)/.test(text) ? '\r' : '\n';
  const top = text.split(newline, HEADER_SEARCH_ROWS);
  const { index, delimiter } = locateHeader(
    name,
    top.map((line) => line.trimEnd()),
  );
  const titleLength = top.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  const body = closeUpQuotes(text.slice(titleLength).replace(/\r?\n?$/, ''), delimiter);
  // In fast mode a quote is a character like any other.
  const fastMode = delimiter === '\t' && !isQuotedTsv(body);
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline, fastMode });

  let line = index + 1;
  const rows = data.map((cells): TableRow => {
    const row = { line, cells: cells.with(-1, cells[cells.length - 1].replace(/\r$/, '')) };
    line += fastMode ? 1 : cells.join('').split(newline).length;
    return row;
  });
  // A stray quote swallows the rows after it, so there is no telling where the damage ends.
  if (errors.length > 0) {
    throw new UserError(
      `${name}, line ${rows[errors[0].row ?? 0].line}: a cell opens with a quote that does not close at its end. ` +
        'Put the whole cell in quotes, and double the quotes inside it.',
    );
  }
  return readTable(name, rows);
}

/** Plain TSV where that is unambiguous. Otherwise every cell is quoted, and the quoted header says so to a reader. */
export function writeTsv(rows: readonly Row[]): string {
  if (rows.length === 0) return '';
  const table = writeTable(rows);
  const plain = table.every((cells) => cells.every((cell) => !/^"|[\t\r\n\u2028\u2029]/.test(cell)));
  const text = plain
    ? table.map((cells) => cells.join('\t')).join('\n')
    : Papa.unparse(table, { delimiter: '\t', newline: '\n', quotes: true });
  return `${text}\n`;
}
