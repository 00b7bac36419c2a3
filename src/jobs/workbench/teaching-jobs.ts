import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { Row } from '../../core/rows/row.ts';
import type {
  Direction,
  EvaluateRequest,
  Evaluation,
  ExperimentProgress,
  ExperimentRequest,
  ExperimentResult,
  TeachProgress,
  TeachReport,
  TeachRequest,
  TeachSummary,
} from '../../core/terms/contract.ts';
import type { Term } from '../../core/terms/term.ts';
import { evaluate, translateTestRows } from '../evaluate.ts';
import { termExperiment } from '../teach/experiment.ts';
import { markSources } from '../teach/infer-sources.ts';
import { Preparations } from '../teach/preparations.ts';
import { removeTerms } from '../teach/remove.ts';
import { teach } from '../teach/teach.ts';
import type { Host } from './host.ts';

type RowsRequest = Direction & { readonly rows: readonly Row[] };

export interface TeachingJobs {
  /** Does ahead of time what `guarded` needs once for each base model. A run that starts meanwhile joins it. */
  prepare(modelId: string, request: RowsRequest, control?: JobControl<CountProgress>): Promise<void>;
  /** The same rows, with a source range proposed for each mark that has none, where one can be found. */
  markSources(modelId: string, request: RowsRequest, control?: JobControl<CountProgress>): Promise<Row[]>;
  teach(
    modelId: string,
    request: TeachRequest,
    control?: JobControl<TeachProgress>,
  ): Promise<{ modelId: string; summary: TeachSummary; report: TeachReport }>;
  /** Adds a version without these terms, and resolves to its id. */
  removeTerms(modelId: string, terms: readonly Pick<Term, 'language' | 'target'>[]): Promise<string>;
  /** With `baselineId`, the scores hold that model's too, and the paired bootstrap test. */
  evaluate(
    modelId: string,
    request: EvaluateRequest & { readonly baselineId?: string },
    control?: JobControl<CountProgress>,
  ): Promise<Evaluation>;
  /** Stores no model. */
  termExperiment(
    modelId: string,
    request: ExperimentRequest,
    control?: JobControl<ExperimentProgress>,
  ): Promise<ExperimentResult[]>;
}

export function teachingJobs({ models, library, cache }: Host): TeachingJobs {
  const preparations = new Preparations(cache);
  return {
    prepare: (modelId, request, control) => models.use(modelId, (model) => preparations.ahead(model, request, control)),
    markSources: (modelId, request, control) =>
      models.use(modelId, (model) => markSources(model, request, preparations, control)),
    async teach(modelId, request, control) {
      const { files, ...outcome } = await models.useAtLength(modelId, (model) =>
        teach(model, request, preparations, control),
      );
      return { modelId: await library.add(modelId, files), ...outcome };
    },
    removeTerms: async (modelId, terms) =>
      library.add(modelId, await models.use(modelId, (model) => removeTerms(model, terms))),
    async evaluate(modelId, { baselineId, ...request }, control) {
      const baseline = baselineId
        ? await models.useAtLength(baselineId, (model) => translateTestRows(model, request, control))
        : undefined;
      return models.useAtLength(modelId, (model) => evaluate(model, request, baseline, control));
    },
    termExperiment: (modelId, request, control) =>
      models.useAtLength(modelId, (model) => termExperiment(model, request, preparations, control)),
  };
}
