// TSV comes in two kinds. In corpora a quote is just a character, and sentences often begin with one. Spreadsheets
// quote cells as CSV does. Read as the wrong kind, a file loses quotes or whole rows without any error.

const QUOTED_CELL = /(?<=^|\t)"([^"]*(?:""[^"]*)*)"(?=\t|$)/gm;
const LINE_END = /\r\n|\r|\n/;

/** The whole lines over which a match lies. */
function linesAround(text: string, { index, 0: cell }: RegExpExecArray): string[] {
  const breaksAt = (at: number): boolean => at < 0 || at >= text.length || text[at] === '\n' || text[at] === '\r';
  let [start, end] = [index, index + cell.length];
  while (!breaksAt(start - 1)) start--;
  while (!breaksAt(end)) end++;
  return text.slice(start, end).split(LINE_END);
}

/** Whether the quotes around cells were put there by the program that saved the text, which begins at its first row. */
export function isQuotedTsv(text: string, hasHeader: boolean): boolean {
  if (!text.includes('"')) return false;
  const [header] = text.split(LINE_END, 1);
  if (hasHeader && /(^|\t)"/.test(header)) return true;

  const quoted = [...text.matchAll(QUOTED_CELL)];
  const unquoted = text.replace(QUOTED_CELL, '');
  // A quote that opens a cell and does not end it, as in `"Yes," he said.`, comes from no spreadsheet.
  if (quoted.length === 0 || /(^|\t)"/m.test(unquoted)) return false;

  // A quotation that opens in one row and closes in a later one looks like one cell, but its lines are whole rows.
  const width = header.split('\t').length;
  const spanning = quoted.filter(([cell]) => /[\t\r\n]/.test(cell));
  if (spanning.some((match) => linesAround(text, match).some((line) => line.split('\t').length !== width))) return true;

  // A program that quotes leaves no quote outside a quoted cell, and doubles those inside.
  if (unquoted.includes('"')) return false;
  if (quoted.some(([, inside]) => inside.includes('""'))) return true;
  // Excel also quotes the cells that hold a comma: all of them, and no others.
  return !unquoted.includes(',') && quoted.every(([, inside]) => inside.includes(',') && !inside.includes('\t'));
}
