// Scoring a model on her test set.
import { create } from 'zustand';
import type { CountProgress } from '../core/contract.ts';
import type { Evaluation } from '../core/terms/contract.ts';
import { backgroundJob } from './background-job.ts';
import { engine } from './engine.ts';
import type { Base } from './teaching.ts';
import type { TestFile } from './test-files.ts';

export interface Scored extends Evaluation {
  readonly modelId: string;
  readonly baselineId?: string;
  readonly file: string;
}

export const useScored = create<{ readonly scored?: Scored }>(() => ({}));

export const evaluation = backgroundJob<CountProgress>();

export function startEvaluation({ id, target }: Base, file: TestFile, baselineId?: string): Promise<void> {
  return evaluation.run(async ({ signal, onProgress }) => {
    useScored.setState({ scored: undefined });
    // With a baseline the worker counts the sentences twice, once for each model.
    let earlier = 0;
    const report = ({ done, total }: CountProgress): void => {
      onProgress({ done: earlier + done, total: baselineId ? 2 * total : total });
      if (done === total) earlier = total;
    };
    const result = await engine.call(
      'evaluate',
      id,
      { rows: file.rows, target, baselineId },
      { signal, onProgress: report },
    );
    useScored.setState({ scored: { ...result, modelId: id, baselineId, file: file.name } });
  });
}
