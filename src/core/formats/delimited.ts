// TSV and CSV. The separator is whichever one makes a header of languages, whatever the file's name says.
import Papa from 'papaparse';
import { UserError } from '../errors.ts';
import type { Reading } from './entry.ts';
import { guardFormula, isGuarded, unguardFormula } from './formula-guard.ts';
import { LIMITS } from './limits.ts';
import { findHeader, HEADER_SEARCH_ROWS, headerIndex, readTable, type TableRow } from './table.ts';
import { isQuotedTsv } from './tsv-quoting.ts';

/** Rarest in prose first, since a title or a sentence can list languages too. */
const SEPARATORS = ['\t', '|', ';', ','];

/** A text's first lines as one separator splits them. */
interface Layout {
  readonly delimiter: string;
  readonly rows: readonly (readonly string[])[];
  readonly header: ReturnType<typeof findHeader>;
}

/** Papa Parse takes a quote as one only at the very start of a cell, but people type `"a", "b"`. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (delimiter === '\t' || !text.includes(' "')) return text;
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  return text.replace(quotedCell, '$1');
}

/** CRLF and LF can be mixed in one file, so both are split at the LF. Old Macs end lines with CR alone. */
function newlineOf(text: string): '\r' | '\n' {
  return /^[^\r\n]*\r(?!\r*\n)/.test(text) ? '\r' : '\n';
}

function isWide({ rows }: Layout): boolean {
  const filled = rows.filter((cells) => cells.some((cell) => cell.trim()));
  return filled.filter((cells) => cells.length > 1).length * 2 > filled.length;
}

function chooseLayout(name: string, text: string): Layout {
  const lines = text.split(newlineOf(text), HEADER_SEARCH_ROWS).map((line) => line.slice(0, 100_000).trimEnd());
  const layouts = SEPARATORS.map((delimiter): Layout => {
    const split = (line: string) => Papa.parse<string[]>(closeUpQuotes(line, delimiter), { delimiter });
    const rows = lines.map((line) => {
      const { data, errors } = split(line);
      return errors.length > 0 && delimiter === '\t' ? line.split('\t') : (data[0] ?? []);
    });
    return { delimiter, rows, header: findHeader(rows) };
  });
  // The file's name decides only where its lines cannot: when there is one column.
  const usual = layouts[/\.csv$/i.test(name) ? 3 : 0];
  return (
    layouts.find(({ header }) => header?.multilingual) ??
    layouts.find(({ header, rows }) => header && rows[header.index].length > 1) ??
    (usual.header ? usual : (layouts.find(isWide) ?? usual))
  );
}

/** Whether a text is a table and not one sentence a line. It takes more to show that where its language is known. */
export function isTable(name: string, text: string, languageKnown: boolean): boolean {
  const layout = chooseLayout(name, text);
  const { delimiter, header, rows } = layout;
  const named = /\.[ct]sv$/i.test(name);
  if (!header) return (named || (delimiter === '\t' && !languageKnown)) && isWide(layout);
  const headings = rows[header.index];
  if (named || (delimiter === '\t' && headings.length > 1)) return true;
  // A sentence can list languages, but the pieces between its commas are not all as short as headings.
  const short = headings.every((heading) => heading.trim().split(' ').length <= 3 && !/[.!?。]$/.test(heading));
  return short && (header.multilingual ? isWide(layout) : !languageKnown && header.index === 0);
}

export function readDelimited(name: string, text: string, header?: boolean): Reading {
  const newline = newlineOf(text);
  const { delimiter, rows: top } = chooseLayout(name, text);
  const index = headerIndex(top, header);
  const titleLength = text.split(newline, index ?? 0).reduce((sum, line) => sum + line.length + 1, 0);
  const end = text.length - /\r?\n?$/.exec(text.slice(-2))![0].length;
  const body = closeUpQuotes(text.slice(titleLength, end), delimiter);
  // In fast mode a quote is a character like any other.
  const fastMode = delimiter === '\t' && !isQuotedTsv(body, index !== undefined);
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline, fastMode, preview: LIMITS.rows + 2 });

  // Only the kind of file that `writeTsv` guards: in any other, an apostrophe is part of the text.
  const guarded = delimiter === '\t' && index !== undefined && body.startsWith('"') && isGuarded(data);
  let line = (index ?? 0) + 1;
  const rows = data.map((cells): TableRow => {
    const first = line++;
    for (const [column, cell] of cells.entries()) {
      if (!fastMode && cell.includes(newline)) line += cell.split(newline).length - 1;
      const endsLine = column === cells.length - 1 && cell.endsWith('\r');
      const content = endsLine ? cell.slice(0, -1) : cell;
      cells[column] = guarded ? unguardFormula(content) : content;
    }
    return { line: first, cells };
  });
  // A stray quote swallows the rows after it, so there is no telling where the damage ends.
  if (errors.length > 0) {
    throw new UserError(
      `${name}, line ${rows[errors[0].row ?? 0].line}: a cell opens with a quote that does not close at its end. ` +
        'Put the whole cell in quotes, and double the quotes inside it.',
    );
  }
  return { ...readTable(name, rows, index !== undefined), layout: { delimiter, title: text.slice(0, titleLength) } };
}

/** Plain TSV where that is unambiguous. Otherwise every cell is quoted, and the quoted header says so to a reader. */
export function writeTsv(table: readonly (readonly string[])[]): string {
  if (table.length < 2) return '';
  const isPlain = (cell: string): boolean => !/^"|[\t\r\n\u2028\u2029]/.test(cell) && guardFormula(cell) === cell;
  const text = table.every((cells) => cells.every(isPlain))
    ? table.map((cells) => cells.join('\t')).join('\n')
    : Papa.unparse(
        table.map((cells) => cells.map(guardFormula)),
        { delimiter: '\t', newline: '\n', quotes: true },
      );
  return `${text}\n`;
}
