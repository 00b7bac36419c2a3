import type { Row } from '../rows/row.ts';
import { writeTsv } from './delimited.ts';
import { writeJsonLines } from './json-lines.ts';
import { writeTable } from './table.ts';

export const ROW_FORMATS = ['jsonl', 'tsv'] as const;
export type RowFormat = (typeof ROW_FORMATS)[number];

const WRITERS: Readonly<Record<RowFormat, (rows: readonly Row[]) => string>> = {
  jsonl: writeJsonLines,
  tsv: (rows) => writeTsv(writeTable(rows)),
};

/** UTF-8 that `readRows` reads back, marks included. */
export function writeRows(rows: readonly Row[], format: RowFormat): Uint8Array {
  return new TextEncoder().encode(WRITERS[format](rows));
}
