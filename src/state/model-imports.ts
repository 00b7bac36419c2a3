// Adding a model. It lives here and not in its screen, so that a download goes on when the screen changes.
import { create } from 'zustand';
import type { JobControl } from '../core/contract.ts';
import { DEFAULT_HUB } from '../core/model/catalogue.ts';
import type { ImportOutcome, ImportProgress, Languages, UnfinishedDownload } from '../core/model/contract.ts';
import { engine } from './engine.ts';
import { chooseModel, refreshVersions } from './models.ts';
import { attempt } from './problem.ts';
import { useSettings } from './settings.ts';
import { reportJob } from './side-jobs.ts';

type Run = (languages: Languages | undefined, control: JobControl<ImportProgress>) => Promise<ImportOutcome>;

export type ImportJob = { readonly name: string } & (
  | { readonly phase: 'running'; readonly progress?: ImportProgress; readonly cancelling?: boolean }
  | { readonly phase: 'asking'; readonly known: Languages; readonly answer: (languages: Languages) => void }
  | { readonly phase: 'failed'; readonly error: unknown }
  | { readonly phase: 'done'; readonly modelId: string }
);

interface ImportsState {
  readonly job?: ImportJob;
  readonly unfinished: readonly UnfinishedDownload[];
}

export const useModelImports = create<ImportsState>(() => ({ unfinished: [] }));
useModelImports.subscribe(({ job }) => reportJob('import', job?.phase === 'running' && job));

let controller: AbortController | undefined;

export async function refreshUnfinished(): Promise<void> {
  useModelImports.setState({ unfinished: await engine.call('unfinishedDownloads') });
}

function updateRunning(changes: { progress: ImportProgress } | { cancelling: true }): void {
  useModelImports.setState(({ job }) => (job?.phase === 'running' ? { job: { ...job, ...changes } } : {}));
}

async function start(name: string, run: Run, languages?: Languages): Promise<void> {
  if (useModelImports.getState().job?.phase === 'running') return;
  const { signal } = (controller = new AbortController());
  useModelImports.setState({ job: { name, phase: 'running' } });
  let job: ImportJob | undefined;
  try {
    const outcome = await run(languages, { signal, onProgress: (progress) => updateRunning({ progress }) });
    if ('unknown' in outcome) {
      job = { name, phase: 'asking', known: outcome.unknown, answer: (given) => attempt(start(name, run, given)) };
    } else {
      await refreshVersions();
      await chooseModel(outcome.modelId);
      job = { name, phase: 'done', modelId: outcome.modelId };
    }
  } catch (error) {
    if (error !== signal.reason) job = { name, phase: 'failed', error };
  }
  await refreshUnfinished().finally(() => useModelImports.setState({ job }));
}

/** Resumes the download if it was begun before. */
export function downloadModel(name: string): void {
  const hub = useSettings.getState().hub.trim() || DEFAULT_HUB;
  attempt(start(name, (languages, control) => engine.call('downloadModel', { hub, name, languages }, control)));
}

/** One zip, or every file of a folder. */
export function importModel(chosen: readonly File[]): void {
  const files = chosen.map((content) => ({ path: content.webkitRelativePath || content.name, content }));
  if (files.length === 0) return;
  const [name] = files[0].path.split('/');
  attempt(start(name, (languages, control) => engine.call('importModel', files, languages ?? {}, control)));
}

export function cancelImport(): void {
  controller?.abort();
  updateRunning({ cancelling: true });
}

export function dismissImport(): void {
  useModelImports.setState(({ job }) => (job?.phase === 'running' ? {} : { job: undefined }));
}

export async function discardDownload(name: string): Promise<void> {
  await engine.call('discardDownload', name).finally(refreshUnfinished);
  dismissImport();
}
