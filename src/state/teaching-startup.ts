// What the start and the end of a visit mean for teaching.
import { isActive } from './background-job.ts';
import { watchCutOffRuns } from './cut-off-teaching.ts';
import { evaluation } from './evaluation.ts';
import { loadChoices } from './marked-terms.ts';
import { prepareInBackground } from './preparation.ts';
import { restoreUndecided, useTeaching } from './teaching.ts';
import { loadExperiment, termExperiment } from './term-experiment.ts';
import { loadTestFiles } from './test-files.ts';

export async function loadTeachingRecords(): Promise<void> {
  await Promise.all([loadChoices(), loadTestFiles(), loadExperiment()]);
}

/** Needs the versions to be listed. */
export async function restoreTeaching(): Promise<void> {
  await Promise.all([restoreUndecided(), loadTeachingRecords(), watchCutOffRuns()]);
  prepareInBackground();
}

/** Whether closing the tab would end a job. */
export function isTeachingBusy(): boolean {
  return (
    useTeaching.getState().job.phase === 'running' ||
    [evaluation, termExperiment].some(({ useJob }) => isActive(useJob.getState()))
  );
}
