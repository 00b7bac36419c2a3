import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/universal';
import { UserError } from '../errors.ts';

const MAX_ROWS = 1_048_576;
const MAX_CELL = 32_767;
const STRINGS = 'xl/sharedStrings.xml';

/** What XML would lose or the library would drop, and any text that already looks like the escape for those. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{Cs}\p{NChar}\uFFFD]|_(?=x[\dA-Fa-f]{4})/gu;

function escapeCell(text: string): string {
  const escapeUnit = (unit: string): string => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  const escaped = text.replace(NEEDS_ESCAPE, (character) => character.split('').map(escapeUnit).join(''));
  // The library indexes its strings in a plain object, where `constructor` is already taken.
  return escaped in Object.prototype ? escapeUnit(escaped[0]) + escaped.slice(1) : escaped;
}

/** The library takes our escapes for text, and escapes their underscores. */
function withEscapesRestored(workbook: Uint8Array): Uint8Array {
  const files = unzipSync(workbook);
  return zipSync({ ...files, [STRINGS]: strToU8(strFromU8(files[STRINGS]).replaceAll('_x005F_', '_')) });
}

/** Every cell is typed as text, so none is a formula, a number or a date. */
export async function writeXlsx(table: readonly (readonly string[])[]): Promise<Uint8Array> {
  const long = table.findIndex((cells) => cells.some((cell) => cell.length > MAX_CELL));
  if (table.length > MAX_ROWS || long >= 0) {
    const excess = long >= 0 ? `${MAX_CELL} characters in a cell, and row ${long} has more` : `${MAX_ROWS} rows`;
    throw new UserError(`A workbook holds at most ${excess}. Export JSON Lines or TSV instead.`);
  }
  const data = table.map((cells) => cells.map((cell) => (cell ? { type: String, value: escapeCell(cell) } : null)));
  const columns = table[0].map((label) => ({ width: label === 'id' || label === 'doc' ? 12 : 60 }));
  const blob = await writeXlsxFile(data, { sheet: 'Rows', columns, stickyRowsCount: 1 }).toBlob();
  return withEscapesRestored(await blob.bytes());
}
