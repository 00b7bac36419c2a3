// Training runs and experiments. The engine's worker stores each one as it goes; the page only reads what is there.
import { create } from 'zustand';
import {
  type Outcomes,
  PAGE_RUN,
  type PageRun,
  type RunKind,
  type TrainData,
  type TrainProgress,
} from '../core/training/contract.ts';
import { discardPageRun, readStored, writeStored } from '../core/training/stored.ts';
import { browserRuns, runFiles } from '../storage/runs.ts';
import { backgroundJob, isActive } from './background-job.ts';
import { engine } from './engine.ts';
import { refreshVersions } from './models.ts';

const KINDS = ['model', 'experiment'] as const satisfies RunKind[];

export interface Unfinished {
  readonly request: PageRun;
  /** At its last checkpoint. */
  readonly progress?: TrainProgress;
}

interface TrainingState {
  readonly view: RunKind;
  readonly unfinished: Partial<Record<RunKind, Unfinished>>;
  readonly outcomes: Partial<Outcomes>;
}

export const useTraining = create<TrainingState>(() => ({ view: 'model', unfinished: {}, outcomes: {} }));

export const trainJobs = { model: backgroundJob<TrainProgress>(), experiment: backgroundJob<TrainProgress>() };

export function showTrainView(view: RunKind): void {
  useTraining.setState({ view });
}

export function isTrainingBusy(): boolean {
  return KINDS.some((kind) => isActive(trainJobs[kind].useJob.getState()));
}

export async function readUnfinished(): Promise<void> {
  const unfinished: TrainingState['unfinished'] = {};
  for (const kind of KINDS) {
    const request = await readStored<PageRun>(runFiles(kind), PAGE_RUN.request);
    if (request) unfinished[kind] = { request, progress: await readStored(runFiles(kind), PAGE_RUN.progress) };
  }
  useTraining.setState({ unfinished });
}

export async function readOutcome(kind: RunKind): Promise<void> {
  const outcome = await readStored(runFiles(kind), PAGE_RUN.outcome);
  useTraining.setState(({ outcomes }) => ({ outcomes: { ...outcomes, [kind]: outcome } }));
}

/** Without `fresh`, resumes the unfinished one. */
export function startRun(kind: RunKind, fresh?: { request: PageRun; data: TrainData }): Promise<void> {
  return trainJobs[kind].run(async (control) => {
    try {
      await engine.call('train', kind, fresh, control);
    } finally {
      await Promise.all([readUnfinished(), readOutcome(kind), refreshVersions()]);
    }
  });
}

/** The way past a loss that is no longer a number, which the same steps would only meet again. */
export async function resumeAtRate(learningRate: number): Promise<void> {
  await browserRuns.use('model', async (files) => {
    const request = await readStored<PageRun>(files, PAGE_RUN.request);
    if (request)
      await writeStored(files, PAGE_RUN.request, { ...request, options: { ...request.options, learningRate } });
  });
  await startRun('model');
}

export function dismissFailure(kind: RunKind): void {
  trainJobs[kind].useJob.setState({ phase: 'idle' }, true);
}

export async function discardRun(kind: RunKind): Promise<void> {
  await browserRuns.use(kind, discardPageRun);
  dismissFailure(kind);
  await readUnfinished();
}

export function measureSpeed(modelId: string, width: number): Promise<number> {
  return engine.call('trainingSpeed', modelId, width);
}
