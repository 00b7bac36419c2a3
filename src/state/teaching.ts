// The teaching job. It lives here and not in its screen, so that it goes on when the screen changes.
import { create } from 'zustand';
import type { Row } from '../core/rows/row.ts';
import type { TeachProgress, TeachReport, TeachRequest, TeachSummary } from '../core/terms/contract.ts';
import { engine } from './engine.ts';
import { chooseModel, type CurrentModel, deleteModel, renameModel, useModels } from './models.ts';

export type TeachOptions = Pick<TeachRequest, 'method' | 'epochs' | 'learningRate' | 'seed'>;

export interface LossPoint {
  readonly step: number;
  readonly loss: number;
}

export interface RunningJob {
  readonly phase: 'running';
  readonly base: CurrentModel;
  readonly cancelling: boolean;
  readonly progress?: TeachProgress;
  readonly curve: readonly LossPoint[];
}

export interface FinishedJob {
  readonly phase: 'finished';
  readonly base: CurrentModel;
  readonly request: TeachRequest;
  readonly modelId: string;
  readonly summary: TeachSummary;
  readonly report: TeachReport;
  readonly kept: boolean;
}

export type TeachJob =
  | { readonly phase: 'idle' | 'cancelled' | 'discarded' }
  | { readonly phase: 'failed'; readonly error: unknown }
  | RunningJob
  | FinishedJob;

interface TeachingState {
  readonly options: TeachOptions;
  readonly job: TeachJob;
}

export const useTeaching = create<TeachingState>(() => ({ options: { method: 'masked' }, job: { phase: 'idle' } }));

let controller: AbortController | undefined;

function setJob(job: TeachJob): void {
  useTeaching.setState({ job });
}

function updateRunning(update: (job: RunningJob) => Partial<RunningJob>): void {
  const { job } = useTeaching.getState();
  if (job.phase === 'running') setJob({ ...job, ...update(job) });
}

export function setTeachOptions(options: Partial<TeachOptions>): void {
  useTeaching.setState((state) => ({ options: { ...state.options, ...options } }));
}

/** The new version is stored under `name`, and becomes current only if it is kept. */
export async function startTeaching(
  base: CurrentModel,
  request: TeachRequest,
  name: string,
): Promise<FinishedJob | undefined> {
  if (useTeaching.getState().job.phase === 'running') return undefined;
  controller = new AbortController();
  const { signal } = controller;
  const onProgress = (progress: TeachProgress) =>
    updateRunning(({ curve }) => ({
      progress,
      curve: progress.loss === undefined ? curve : [...curve, { step: progress.done, loss: progress.loss }],
    }));
  setJob({ phase: 'running', base, cancelling: false, curve: [] });
  try {
    const outcome = await engine.call('teach', base.id, request, { signal, onProgress });
    await renameModel(outcome.modelId, name);
    const job: FinishedJob = { phase: 'finished', base, request, ...outcome, kept: false };
    setJob(job);
    return job;
  } catch (error) {
    setJob(error === signal.reason ? { phase: 'cancelled' } : { phase: 'failed', error });
    return undefined;
  }
}

/**
 * A guarded run, made current (`kept`) only if it did no harm and learned every term. Undefined if it was cancelled
 * or failed, or if another run is going on: the store says which.
 */
export async function teachAndKeep(base: CurrentModel, rows: Row[], name: string): Promise<FinishedJob | undefined> {
  const job = await startTeaching(base, { method: 'guarded', rows, target: base.target }, name);
  if (!job || job.report.harms.length > 0 || job.report.terms.some((term) => term.problem)) return job;
  await keepResult(job);
  return { ...job, kept: true };
}

export function cancelTeaching(): void {
  controller?.abort();
  updateRunning(() => ({ cancelling: true }));
}

export async function keepResult(job: FinishedJob): Promise<void> {
  setJob({ ...job, kept: true });
  await chooseModel(job.modelId);
}

export async function discardResult(job: FinishedJob): Promise<void> {
  await deleteModel(job.modelId);
  setJob({ phase: 'discarded' });
}

// A result compares two models, so it closes when either is deleted.
useModels.subscribe(({ versions }, previous) => {
  const { job } = useTeaching.getState();
  if (job.phase !== 'finished') return;
  const deleted = previous.versions.filter(({ id }) => !versions.some((version) => version.id === id));
  if (deleted.some(({ id }) => id === job.modelId || id === job.base.id)) setJob({ phase: 'idle' });
});
