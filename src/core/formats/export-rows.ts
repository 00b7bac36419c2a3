import { glossaryOf } from '../corpus/glossary.ts';
import { UserError } from '../errors.ts';
import type { Row } from '../rows/row.ts';
import { writeTsv } from './delimited.ts';
import { writeGlossaryTable } from './glossary-table.ts';
import { writeTable } from './table.ts';
import { writeRows } from './write-rows.ts';

/** The last two hold the marked terms alone, as a glossary. */
export const EXPORT_FORMATS = ['jsonl', 'tsv', 'xlsx', 'tmx', 'tbx', 'glossary-tsv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

type Writer = (rows: readonly Row[]) => string | Uint8Array | Promise<string | Uint8Array>;

function termsIn(rows: readonly Row[]): Row[] {
  const entries = glossaryOf(rows);
  if (entries.length === 0) throw new UserError('No term is marked, so there is no glossary to export.');
  return entries;
}

const WRITERS: Readonly<Record<ExportFormat, Writer>> = {
  jsonl: (rows) => writeRows(rows, 'jsonl'),
  tsv: (rows) => writeRows(rows, 'tsv'),
  xlsx: async (rows) => (await import('./xlsx-writer.ts')).writeXlsx(writeTable(rows)),
  tmx: async (rows) => (await import('./tmx.ts')).writeTmx(rows),
  tbx: async (rows) => (await import('./tbx.ts')).writeTbx(termsIn(rows)),
  'glossary-tsv': (rows) => writeTsv(writeGlossaryTable(termsIn(rows))),
};

export function exportFileName(stem: string, format: ExportFormat): string {
  return format === 'glossary-tsv' ? `${stem}-glossary.tsv` : `${stem}.${format}`;
}

/** A file that `importFiles` reads back, marks included. Text is UTF-8. */
export async function exportRows(rows: readonly Row[], format: ExportFormat): Promise<Uint8Array> {
  const written = await WRITERS[format](rows);
  return typeof written === 'string' ? new TextEncoder().encode(written) : written;
}
