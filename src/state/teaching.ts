// The teaching job. It lives here and not in its screen, so that it goes on when the screen changes.
import { create } from 'zustand';
import type { Row } from '../core/rows/row.ts';
import type { TeachMethod, TeachProgress, TeachReport, TeachRequest, TeachSummary } from '../core/terms/contract.ts';
import type { Term } from '../core/terms/term.ts';
import { runningJobs } from '../storage/running-jobs.ts';
import { teachingRecords } from '../storage/teaching-records.ts';
import { holdingVersion } from '../storage/versions.ts';
import { engine } from './engine.ts';
import { chooseModel, type CurrentModel, deleteModel, findVersion, renameModel, useModels } from './models.ts';
import { attempt } from './problem.ts';
import { showTeachView } from './teach-view.ts';
import { usableRows, useTestFiles } from './test-files.ts';

export type TeachOptions = Pick<TeachRequest, 'method' | 'epochs' | 'learningRate' | 'seed'>;

/** The model that a run starts from. */
export type Base = Pick<CurrentModel, 'id' | 'sources' | 'target'>;

export interface Lesson extends Omit<TeachRequest, 'target' | 'testRows'> {
  /** Taken out of the model first, since a term that is taught again keeps the sources that it had. */
  readonly without?: readonly Term[];
}

/** All that is needed to run it again. */
export interface TeachOrder {
  readonly base: Base;
  readonly lesson: Lesson;
  readonly name: string;
}

export interface LossPoint {
  readonly step: number;
  readonly loss: number;
}

export interface RunningJob {
  readonly phase: 'running';
  readonly base: Base;
  readonly method: TeachMethod;
  readonly cancelling: boolean;
  readonly progress?: TeachProgress;
  readonly curve: readonly LossPoint[];
}

/** Stored for as long as its version is. */
export interface FinishedJob {
  readonly phase: 'finished';
  readonly base: Base;
  readonly method: TeachMethod;
  readonly without?: readonly Term[];
  readonly modelId: string;
  readonly summary: TeachSummary;
  readonly report: TeachReport;
  readonly testFile?: string;
  readonly kept: boolean;
}

export type TeachJob =
  | { readonly phase: 'idle' | 'cancelled' | 'discarded' }
  | { readonly phase: 'failed'; readonly error: unknown; readonly order: TeachOrder }
  | RunningJob
  | FinishedJob;

interface TeachingState {
  readonly options: TeachOptions;
  readonly job: TeachJob;
}

export const useTeaching = create<TeachingState>(() => ({ options: { method: 'guarded' }, job: { phase: 'idle' } }));

const reports = teachingRecords<FinishedJob>('report');

/** `scratchId` is the version without the lesson's `without`, which the run deletes when it ends. */
export const runningLessons = runningJobs<TeachOrder & { readonly scratchId?: string }>('running');

let controller: AbortController | undefined;

function setJob(job: TeachJob): void {
  useTeaching.setState({ job });
}

function updateRunning(update: (job: RunningJob) => Partial<RunningJob>): void {
  const { job } = useTeaching.getState();
  if (job.phase === 'running') setJob({ ...job, ...update(job) });
}

/** A report that cannot be stored is still shown. */
function finish(job: FinishedJob): FinishedJob {
  setJob(job);
  attempt(reports.write(job.modelId, job));
  return job;
}

export function setTeachOptions(options: Partial<TeachOptions>): void {
  useTeaching.setState((state) => ({ options: { ...state.options, ...options } }));
}

/** The new version is stored under `name`, and becomes current only if it is kept. */
export async function startTeaching(
  { id, sources, target }: Base,
  asked: Lesson,
  name: string,
): Promise<FinishedJob | undefined> {
  if (useTeaching.getState().job.phase === 'running') return undefined;
  const { without, ...lesson } = asked;
  controller = new AbortController();
  const { signal } = controller;
  const onProgress = (progress: TeachProgress) =>
    updateRunning(({ curve }) => ({
      progress,
      curve: progress.loss === undefined ? curve : [...curve, { step: progress.done, loss: progress.loss }],
    }));
  const run = { base: { id, sources, target }, method: lesson.method };
  const order = { base: run.base, lesson: asked, name };
  const testFile = useTestFiles.getState().own;
  const request = { ...lesson, target, testRows: usableRows('own', testFile, run.base) };
  setJob({ phase: 'running', ...run, cancelling: false, curve: [] });
  showTeachView('run');
  try {
    const outcome = await holdingVersion(id, () =>
      runningLessons.during(order, async (amend) => {
        const scratchId = without && (await engine.call('removeTerms', id, without));
        if (scratchId) await amend({ scratchId });
        return engine.call('teach', scratchId ?? id, request, { signal, onProgress }).finally(async () => {
          if (scratchId) await deleteModel(scratchId);
        });
      }),
    );
    await renameModel(outcome.modelId, name);
    return finish({ phase: 'finished', ...run, ...outcome, without, testFile: testFile?.name, kept: false });
  } catch (error) {
    setJob(error === signal.reason ? { phase: 'cancelled' } : { phase: 'failed', error, order });
    return undefined;
  }
}

/**
 * A guarded run, made current (`kept`) only if it did no harm and learned every term. Undefined if it was cancelled
 * or failed, or if another run is going on: the store says which.
 */
export async function teachAndKeep(
  base: Base,
  rows: Row[],
  name: string,
  without?: Lesson['without'],
): Promise<FinishedJob | undefined> {
  const job = await startTeaching(base, { method: 'guarded', rows, without }, name);
  if (!job || job.report.harms.length > 0 || job.report.terms.some((term) => term.problem)) return job;
  await keepResult(job);
  return { ...job, kept: true };
}

export function retryTeaching({ base, lesson, name }: TeachOrder): void {
  void startTeaching(base, lesson, name);
}

export function cancelTeaching(): void {
  controller?.abort();
  updateRunning(() => ({ cancelling: true }));
}

export async function keepResult(job: FinishedJob): Promise<void> {
  finish({ ...job, kept: true });
  await chooseModel(job.modelId);
}

export async function discardResult(job: FinishedJob): Promise<void> {
  await deleteModel(job.modelId);
  setJob({ phase: 'discarded' });
}

export function readReport(modelId: string): Promise<FinishedJob | undefined> {
  return reports.read(modelId);
}

/** Brings back the latest run if it still awaits her decision. */
export async function restoreUndecided(): Promise<void> {
  const latest = useModels.getState().versions.at(-1);
  const job = latest && (await reports.read(latest.id));
  if (job && !job.kept) setJob(job);
}

useModels.subscribe(({ versions, current }, previous) => {
  for (const { id } of versions === previous.versions ? [] : previous.versions) {
    if (!findVersion(id)) attempt(reports.write(id, undefined));
  }
  const { job } = useTeaching.getState();
  if (job.phase !== 'finished') return;
  const chosen = current?.id === job.modelId;
  const left = previous.current?.id === job.modelId && !chosen;
  if (left || !findVersion(job.modelId)) setJob({ phase: 'idle' });
  // Choosing the version in the list of models is a way of keeping it.
  else if (chosen && !job.kept) finish({ ...job, kept: true });
});
