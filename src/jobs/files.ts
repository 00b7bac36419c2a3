// Importing and exporting, for a worker of their own: a big file stalls neither the page nor the engine. The worker
// reads and writes the stored corpus itself, so rows never cross to the page in one piece.
import { applyEdits, type Edit, type Entry, newRevision } from '../core/corpus/entries.ts';
import { mergeImport } from '../core/corpus/merge-import.ts';
import { encodeEdits, Replay } from '../core/corpus/replay.ts';
import { UserError } from '../core/errors.ts';
import { type ExportFormat, exportFileName, exportRows } from '../core/formats/export-rows.ts';
import { importFiles } from '../core/formats/import-files.ts';
import { type ImportPreview, summarizePart } from '../core/formats/import-preview.ts';
import type { ImportChoices } from '../core/formats/import-types.ts';
import { checkSize } from '../core/formats/limits.ts';
import { type ImportResult, readRows } from '../core/formats/read-rows.ts';

export interface CorpusStore {
  read(corpusId: string, visit: (piece: Uint8Array) => void): Promise<unknown>;
  /** All or nothing. */
  append(corpusId: string, edits: readonly Edit[]): Promise<unknown>;
}

export interface FileJobs {
  /** One file's rows with no questions asked, for a use other than the corpus. */
  read(file: File): Promise<ImportResult>;
  /** Reads the files and changes nothing. */
  preview(corpusId: string, files: readonly File[], choices: ImportChoices): Promise<ImportPreview>;
  /** Stores the latest preview's rows. */
  commit(revision: number): Promise<void>;
  /** Lets go of the latest preview's rows. */
  discard(): Promise<void>;
  /** `unsaved` are the page's edits that could not be stored, which an export must rescue. */
  export(corpusId: string, unsaved: readonly Edit[], stem: string, format: ExportFormat): Promise<File>;
}

export async function readBytes(file: File): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new UserError(`${file.name} is a folder, or has changed since it was chosen. Choose the file again.`, {
      cause,
    });
  });
  return new Uint8Array(buffer);
}

async function load(file: File): Promise<{ name: string; bytes: Uint8Array }> {
  checkSize(file.name, file.size);
  return { name: file.name, bytes: await readBytes(file) };
}

export function fileJobs(store: CorpusStore): FileJobs {
  let plan: { revision: number; corpusId?: string; edits?: readonly Edit[] } | undefined;

  async function entriesOf(corpusId: string, unsaved: readonly Edit[] = []): Promise<Entry[]> {
    const replay = new Replay();
    await store.read(corpusId, (piece) => replay.read(piece));
    for (const piece of encodeEdits(unsaved)) replay.read(piece);
    return applyEdits([], replay.edits);
  }

  return {
    read: async (file) => readRows(file.name, (await load(file)).bytes),
    async preview(corpusId, files, choices) {
      const revision = newRevision();
      plan = { revision };
      const imported = await importFiles(await Promise.all(files.map(load)), choices);
      const { edits, counts } = mergeImport(await entriesOf(corpusId), imported, choices, revision);
      if (plan?.revision === revision) plan = { revision, corpusId, edits };
      return { ...counts, revision, parts: imported.parts.map(summarizePart) };
    },
    async commit(revision) {
      const { corpusId, edits } = (plan?.revision === revision && plan) || {};
      if (corpusId === undefined || !edits) throw new UserError('The files are no longer open. Choose them again.');
      await store.append(corpusId, edits);
      plan = undefined;
    },
    discard: async () => void (plan = undefined),
    async export(corpusId, unsaved, stem, format) {
      const rows = (await entriesOf(corpusId, unsaved)).map((entry) => entry.row);
      return new File([(await exportRows(rows, format)) as Uint8Array<ArrayBuffer>], exportFileName(stem, format));
    },
  };
}
