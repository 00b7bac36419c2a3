// Reading and writing corpus files, for a worker of their own: a big file stalls neither the page nor the engine.
import { type ImportResult, readRows } from '../core/formats/read-rows.ts';
import { type RowFormat, writeRows } from '../core/formats/write-rows.ts';
import type { Row } from '../core/rows/row.ts';

export interface FileJobs {
  read(file: File): Promise<ImportResult>;
  write(rows: readonly Row[], format: RowFormat): Promise<Blob>;
}

export const fileJobs: FileJobs = {
  read: async (file) => readRows(file.name, new Uint8Array(await file.arrayBuffer())),
  write: async (rows, format) => new Blob([writeRows(rows, format) as Uint8Array<ArrayBuffer>]),
};
