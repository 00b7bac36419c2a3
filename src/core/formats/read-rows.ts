import { UserError } from '../errors.ts';
import type { Language, Row } from '../rows/row.ts';
import type { Refusal } from './entry.ts';
import { importFiles } from './import-files.ts';
import type { PartReport } from './import-types.ts';

export interface ImportResult {
  rows: Row[];
  languages: Language[];
  encoding: string;
  /** How many rows or lines held no text. */
  empty: number;
  refused: Refusal[];
}

/** The parts whose problems fail an import that cannot ask. A sheet of notes beside a sheet of rows is not one. */
export function failedParts(parts: readonly PartReport[]): PartReport[] {
  const fruitful = new Set(parts.filter(({ read }) => read > 0).map(({ file }) => file));
  return parts.filter(({ file, problem }) => problem && (problem.kind === 'unreadable' || !fruitful.has(file)));
}

/** One file with no questions asked. Throws a UserError if it cannot be read. A bad row is listed in `refused`. */
export async function readRows(name: string, bytes: Uint8Array): Promise<ImportResult> {
  const { rows, languages, parts } = await importFiles([{ name, bytes }]);
  const [failed] = failedParts(parts);
  if (failed) throw new UserError(failed.problem?.message);
  return {
    rows,
    languages,
    // The XML inside a workbook is UTF-8.
    encoding: parts.find(({ read }) => read > 0)?.encoding ?? 'UTF-8',
    empty: parts.reduce((sum, { empty }) => sum + empty.length, 0),
    refused: parts.flatMap(({ refused }) => refused),
  };
}
