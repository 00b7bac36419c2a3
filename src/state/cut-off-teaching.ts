// Teaching runs whose tab closed before they ended. A run is short, so it is repeated and not resumed.
import { create } from 'zustand';
import { deleteModel, findVersion } from './models.ts';
import { attempt } from './problem.ts';
import { runningLessons, startTeaching, type TeachOrder } from './teaching.ts';

export interface CutOffRun extends TeachOrder {
  readonly id: string;
}

export const useCutOff = create<{ readonly runs: readonly CutOffRun[] }>(() => ({ runs: [] }));

export function watchCutOffRuns(): Promise<void> {
  return runningLessons.watch((id, { scratchId, ...order }) => {
    useCutOff.setState(({ runs }) => ({ runs: [...runs, { id, ...order }] }));
    if (scratchId && findVersion(scratchId)) attempt(deleteModel(scratchId));
  });
}

export async function forgetRun({ id }: CutOffRun): Promise<void> {
  useCutOff.setState(({ runs }) => ({ runs: runs.filter((run) => run.id !== id) }));
  await runningLessons.forget(id);
}

export async function teachCutOff(run: CutOffRun): Promise<void> {
  await Promise.all([startTeaching(run.base, run.lesson, run.name), forgetRun(run)]);
}
