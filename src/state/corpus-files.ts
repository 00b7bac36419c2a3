// Import and export.
import { create } from 'zustand';
import { connectFiles } from '../bridge/workers.ts';
import type { ImportResult } from '../core/formats/read-rows.ts';
import type { RowFormat } from '../core/formats/write-rows.ts';
import { addRows, useCorpus } from './corpus.ts';

export type ImportSummary = Omit<ImportResult, 'rows'> & { readonly added: number };
export type ImportReport = { readonly name: string } & (
  | { readonly summary: ImportSummary }
  | { readonly error: unknown }
);

interface ImportState {
  /** The name of the file being read. */
  readonly reading?: string;
  readonly reports: readonly ImportReport[];
}

export const useImport = create<ImportState>(() => ({ reports: [] }));

const files = connectFiles();

async function importFile(file: File): Promise<ImportReport> {
  try {
    const { rows, ...rest } = await files.call('read', file);
    addRows(rows);
    return { name: file.name, summary: { ...rest, added: rows.length } };
  } catch (error) {
    return { name: file.name, error };
  }
}

export async function importFiles(chosen: readonly File[]): Promise<void> {
  useImport.setState({ reports: [] });
  for (const file of chosen) {
    useImport.setState({ reading: file.name });
    const report = await importFile(file);
    useImport.setState(({ reports }) => ({ reading: undefined, reports: [...reports, report] }));
  }
}

export function dismissImportReport(report: ImportReport): void {
  useImport.setState(({ reports }) => ({ reports: reports.filter((other) => other !== report) }));
}

export function exportCorpus(format: RowFormat): Promise<Blob> {
  const rows = useCorpus.getState().entries.map((entry) => entry.row);
  return files.call('write', rows, format);
}
