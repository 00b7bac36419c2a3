import readXlsxFile from 'read-excel-file/universal';
import { UserError } from '../errors.ts';
import type { Reading } from './entry.ts';
import { HEADER_SEARCH_ROWS, headerIndex, readTable } from './table.ts';

export interface Sheet {
  readonly name: string;
  readonly cells: readonly (readonly string[])[];
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z$|\.000Z$/, '');
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // Excel shows 15 digits, and stores 0.3 as 0.30000000000000004 when a formula made it.
  return typeof value === 'number' ? String(Number(value.toPrecision(15))) : ((value as string | null) ?? '');
}

/** A formula gives the value that was saved with it. */
export async function readWorkbook(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(new Blob([bytes as Uint8Array<ArrayBuffer>]), { trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(cellText)) }));
  } catch (cause) {
    throw new UserError(`${name} is a damaged workbook. Open it in a spreadsheet and save it again.`, { cause });
  }
}

export function readSheet(name: string, { cells }: Sheet, header?: boolean): Reading {
  const index = headerIndex(cells.slice(0, HEADER_SEARCH_ROWS), header);
  const rows = cells.map((row, place) => ({ line: place + 1, cells: row }));
  return readTable(name, rows.slice(index), index !== undefined);
}
