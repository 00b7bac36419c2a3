import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { RunStore, TrainProgress, TrainStage } from '../../core/training/contract.ts';
import type { Device } from '../../engine/device.ts';

/** What every part of a run is given. Aborting the signal pauses the run: it stores a checkpoint, and then rejects. */
export interface Run extends JobControl<TrainProgress> {
  readonly device: Device;
  readonly store: RunStore;
}

/** Says that the stage has begun. */
export function stage(name: TrainStage, { signal, onProgress }: Run): JobControl<CountProgress> {
  onProgress?.({ stage: name, done: 0, total: 1 });
  return { signal, onProgress: ({ done, total }) => onProgress?.({ stage: name, done, total }) };
}

/** The same run, with some fields of each of its reports replaced. */
export function reporting(run: Run, amend: (progress: TrainProgress) => Partial<TrainProgress>): Run {
  return { ...run, onProgress: (progress) => run.onProgress?.({ ...progress, ...amend(progress) }) };
}
