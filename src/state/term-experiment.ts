// The experiment of Goto et al. Its results are stored as they arrive, so a run that is cut short keeps them.
import { create } from 'zustand';
import type { Row } from '../core/rows/row.ts';
import type { ExperimentProgress, ExperimentResult } from '../core/terms/contract.ts';
import { teachingRecords } from '../storage/teaching-records.ts';
import { backgroundJob } from './background-job.ts';
import { engine } from './engine.ts';
import { findVersion } from './models.ts';
import { attempt } from './problem.ts';
import type { Base } from './teaching.ts';
import { usableRows, useTestFiles } from './test-files.ts';

export const EXPERIMENT_FILES = ['test', 'nearMiss', 'general'] as const;

export interface ExperimentOutcome {
  readonly modelId: string;
  readonly results: readonly ExperimentResult[];
  /** How many there are when it is complete. */
  readonly total: number;
  /** Without a general file, the untuned model's own translations are the references. */
  readonly generalFile?: string;
}

export const useExperimentOutcome = create<{ readonly outcome?: ExperimentOutcome }>(() => ({}));

export const termExperiment = backgroundJob<ExperimentProgress>();

const records = teachingRecords<ExperimentOutcome>('experiment');

export async function loadExperiment(): Promise<void> {
  useExperimentOutcome.setState({ outcome: await records.read('terms') });
}

/** The model as it was before any teaching, since the experiment's first row must not know the terms. */
async function untaught(modelId: string): Promise<string> {
  const job = (await engine.call('describe', modelId)).profile.history.at(-1)?.job;
  const parentId = findVersion(modelId)?.parentId;
  return parentId && (job === 'teach' || job === 'forget') ? untaught(parentId) : modelId;
}

export function startExperiment(model: Base, rows: readonly Row[], examples?: readonly number[]): Promise<void> {
  return termExperiment.run(async ({ signal, onProgress }) => {
    const files = useTestFiles.getState();
    const [test, nearMiss, general] = EXPERIMENT_FILES.map((role) => usableRows(role, files[role], model));
    const modelId = await untaught(model.id);
    function record(results: readonly ExperimentResult[], total: number): void {
      const outcome = { modelId, results, total, generalFile: general && files.general?.name };
      useExperimentOutcome.setState({ outcome });
      attempt(records.write('terms', outcome));
    }
    const results = await engine.call(
      'termExperiment',
      modelId,
      { rows, target: model.target, examples, test, nearMiss, general },
      {
        signal,
        onProgress(progress) {
          record(progress.results, progress.total);
          onProgress(progress);
        },
      },
    );
    record(results, results.length);
  });
}
