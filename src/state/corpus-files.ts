// Import, from the preview to the report, and export.
import { create } from 'zustand';
import { connectFiles } from '../bridge/workers.ts';
import type { ExportFormat } from '../core/formats/export-rows.ts';
import type { ImportPreview } from '../core/formats/import-preview.ts';
import type { ImportChoices, PartChoices } from '../core/formats/import-types.ts';
import { takeIn } from './corpora.ts';
import { useCorpus } from './corpus.ts';
import { showRows } from './corpus-view.ts';
import { useModels } from './models.ts';
import { saveEverything, saveQueue } from './saving.ts';

export interface Draft {
  readonly files: readonly File[];
  readonly choices: ImportChoices;
  readonly phase: 'reading' | 'ready' | 'saving';
  /** Of earlier choices while `reading`. */
  readonly preview?: ImportPreview;
  readonly error?: unknown;
}

interface ImportState {
  /** The import that awaits her decision. */
  readonly draft?: Draft;
  /** Of the last one that she made. */
  readonly report?: ImportPreview;
}

export const useImport = create<ImportState>(() => ({}));

const worker = connectFiles();

async function read(request: Omit<Draft, 'phase'>): Promise<void> {
  const draft: Draft = { ...request, phase: 'reading', error: undefined };
  useImport.setState({ draft, report: undefined });
  const outcome = await saveEverything()
    .then(() => worker.call('preview', useCorpus.getState().corpusId, draft.files, draft.choices))
    .then(
      (preview) => ({ preview }),
      (error: unknown) => ({ preview: undefined, error }),
    );
  if (useImport.getState().draft === draft) useImport.setState({ draft: { ...draft, ...outcome, phase: 'ready' } });
}

export function beginImport(files: readonly File[]): void {
  if (files.length === 0 || useImport.getState().draft?.phase === 'saving') return;
  void read({ files, choices: { dropDuplicates: true, target: useModels.getState().current?.target } });
}

export function chooseForImport(choices: ImportChoices): void {
  const draft = useImport.getState().draft!;
  void read({ ...draft, choices: { ...draft.choices, ...choices } });
}

export function chooseForPart(name: string, choices: PartChoices): void {
  const { parts } = useImport.getState().draft!.choices;
  chooseForImport({ parts: { ...parts, [name]: { ...parts?.[name], ...choices } } });
}

export function cancelImport(): void {
  useImport.setState({ draft: undefined });
  // A worker that has stopped holds nothing.
  worker.call('discard').catch(() => {});
}

/** If it fails, the corpus is as it was and the preview stays open. */
export async function confirmImport(): Promise<void> {
  const draft = useImport.getState().draft!;
  const { revision } = draft.preview!;
  useImport.setState({ draft: { ...draft, phase: 'saving', error: undefined } });
  try {
    await takeIn(revision, () => worker.call('commit', revision));
    showRows();
    useImport.setState({ draft: undefined, report: draft.preview });
  } catch (error) {
    useImport.setState({ draft: { ...draft, error } });
  }
}

export function dismissImportReport(): void {
  useImport.setState({ report: undefined });
}

export async function exportCorpus(stem: string, format: ExportFormat): Promise<File> {
  const { corpusId } = useCorpus.getState();
  const unsaved = (await saveQueue.settle()).flatMap((change) =>
    change.kind === 'editRows' && change.corpusId === corpusId ? change.edits : [],
  );
  return worker.call('export', corpusId, unsaved, stem, format);
}
