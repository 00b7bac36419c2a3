// The project file, and the room that the browser gives the work.
import { create } from 'zustand';
import { connectFiles } from '../bridge/workers.ts';
import type { CorpusNames, ImportSummary } from '../core/project/merge.ts';
import { RUN_KINDS } from '../core/training/contract.ts';
import { announceChange } from '../storage/corpora.ts';
import { tellOtherTabs } from '../storage/other-tabs.ts';
import { clearCache, measureSpace, type Space } from '../storage/space.ts';
import { switchCorpus } from './corpora.ts';
import { useCorpus } from './corpus.ts';
import { discardDownload, refreshUnfinished, useModelImports } from './model-imports.ts';
import { openChosenModel, refreshVersions, useModels } from './models.ts';
import { attempt } from './problem.ts';
import { saveEverything, saveQueue } from './saving.ts';
import { loadSettings, useSettings } from './settings.ts';
import { loadTeachingRecords } from './teaching-startup.ts';
import { useTeaching } from './teaching.ts';
import { readOutcome } from './train.ts';

export type Transfer =
  | { readonly phase: 'exporting' | 'importing' }
  | { readonly phase: 'exported'; readonly file: File }
  | { readonly phase: 'imported'; readonly summary: ImportSummary }
  | { readonly phase: 'failed'; readonly error: unknown };

interface ProjectState {
  readonly open: boolean;
  readonly transfer?: Transfer;
  readonly space?: Space;
  /** Whether the browser has agreed not to clear the work by itself. Undefined until it has been asked. */
  readonly persistent?: boolean;
}

export const useProject = create<ProjectState>(() => ({ open: false }));

const worker = connectFiles();

export function isTransferring({ transfer }: ProjectState = useProject.getState()): boolean {
  return transfer?.phase === 'exporting' || transfer?.phase === 'importing';
}

export async function refreshSpace(): Promise<void> {
  useProject.setState({ space: await measureSpace() });
}

export async function askToPersist(): Promise<void> {
  // Firefox puts the question to her, and until she answers the work is not safe.
  useProject.setState({ persistent: await navigator.storage.persisted() });
  useProject.setState({ persistent: await navigator.storage.persist() });
}

/** A visitor who only translates has nothing to lose, and is not asked. */
export function persistOnceThereIsWork(): void {
  const stops = [useCorpus.subscribe(check), useModels.subscribe(check), useTeaching.subscribe(check)];
  function check(): void {
    const hasWork = useCorpus.getState().entries.length > 0 || useModels.getState().versions.length > 0;
    if (!hasWork && useTeaching.getState().job.phase === 'idle') return;
    for (const stop of stops) stop();
    attempt(askToPersist());
  }
  check();
}

export function showProject(open: boolean): void {
  useProject.setState((state) => ({ open, transfer: isTransferring(state) ? state.transfer : undefined }));
}

async function transfer(phase: 'exporting' | 'importing', work: () => Promise<Transfer>): Promise<Transfer> {
  useProject.setState({ transfer: { phase } });
  const outcome = await work().catch((error: unknown) => ({ phase: 'failed', error }) as const);
  useProject.setState({ transfer: outcome, open: true });
  return outcome;
}

/** Undefined if it failed: the store says why. */
export async function exportProject(name: string, leftOut: readonly string[]): Promise<File | undefined> {
  const outcome = await transfer('exporting', async () => {
    const unsaved = await saveQueue.settle();
    const edits = unsaved.filter((change) => change.kind === 'editRows');
    const settings = unsaved.flatMap((change) => (change.kind === 'putSetting' ? [[change.name, change.value]] : []));
    const content = await worker.call('exportProject', leftOut, { edits, settings: Object.fromEntries(settings) });
    return { phase: 'exported', file: new File([content], name, { type: content.type }) };
  });
  return outcome.phase === 'exported' ? outcome.file : undefined;
}

export async function importProject(file: File, names: CorpusNames): Promise<void> {
  await transfer('importing', async () => {
    await saveEverything();
    const before = useSettings.getState().corpusId;
    const summary = await worker.call('importProject', file, names);
    await Promise.all([loadSettings(), loadTeachingRecords(), refreshVersions(), ...RUN_KINDS.map(readOutcome)]);
    const { corpusId } = useSettings.getState();
    if (corpusId !== before) await switchCorpus(corpusId);
    announceChange();
    tellOtherTabs('settings');
    tellOtherTabs('records');
    void openChosenModel();
    return { phase: 'imported', summary };
  });
}

export async function clearTemporary(): Promise<void> {
  await clearCache();
  await refreshUnfinished();
  for (const { name } of useModelImports.getState().unfinished) await discardDownload(name);
  await refreshSpace();
  await saveQueue.flush();
}
