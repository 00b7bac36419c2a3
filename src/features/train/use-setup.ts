// The form's values as a run: its rows, its plan and its cost, or why it cannot start.
import { useMemo } from 'react';
import { UserError } from '../../core/errors.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { type Census, takeCensus } from '../../core/training/census.ts';
import type { PageRun, RunKind } from '../../core/training/contract.ts';
import { type Estimate, estimate, estimateExperiment, widthOf } from '../../core/training/estimate.ts';
import { type Base, type Plan, planTraining } from '../../core/training/plan.ts';
import { sampleCorpus } from '../../core/training/sample-corpus.ts';
import { type ExperimentPlan, planExperiment } from '../../core/training/systems.ts';
import { useCorpus } from '../../state/corpus.ts';
import { useDevice } from '../../state/engine.ts';
import type { CurrentModel } from '../../state/models.ts';
import { measureSpeed } from '../../state/train.ts';
import { type Draft, useDraft } from '../../state/train-draft.ts';
import { useQuery } from '../../ui/use-query.ts';

export interface Setup {
  readonly rows: readonly Row[];
  readonly census: Census;
  readonly options: PageRun['options'];
  /** The languages as chosen, whether or not the mix suits them. */
  readonly direction?: { readonly sources: readonly Language[]; readonly target: Language };
  readonly plan?: Plan;
  readonly experiment?: ExperimentPlan;
  readonly cost?: Pick<Estimate, 'seconds' | 'bytes'> & Partial<Estimate>;
  readonly problem?: string;
}

function setUp(
  kind: RunKind,
  census: Census,
  draft: Draft,
  base: Base,
  gflops?: number,
): Omit<Setup, 'rows' | 'census'> {
  let options: Setup['options'] = { ...draft.options, size: draft.start === 'new' ? draft.size : undefined };
  let direction: Setup['direction'];
  try {
    const loose = planTraining(census, { ...options, mix: 'tagged-overlap' }, base);
    direction = loose;
    if (kind === 'experiment') {
      options = { ...options, epochs: draft.unit === 'minutes' ? undefined : draft.length };
      const experiment = planExperiment(census, options, base);
      const cost = gflops ? estimateExperiment(experiment, gflops, base) : undefined;
      return { options, direction, experiment, plan: experiment.shared, cost };
    }
    const sources = options.mix === 'single' ? loose.sources.slice(0, 1) : options.sources;
    options = { ...options, sources, ...(draft.unit && { [draft.unit]: draft.length }) };
    const plan = planTraining(census, options, base);
    return { options, direction, plan, cost: gflops ? estimate(census, plan, gflops, base) : undefined };
  } catch (error) {
    if (error instanceof UserError) return { options, direction, problem: error.message };
    throw error;
  }
}

export function useSetup(kind: RunKind, model: CurrentModel): Setup {
  const draft = useDraft();
  const entries = useCorpus((state) => state.entries);
  const device = useDevice(({ report }) => report?.kind);
  const width = widthOf(draft.start === 'new' ? draft.size : undefined, model.description);
  const speed = useQuery({ device, width }, () => measureSpeed(model.id, width));
  const gflops = speed.data;
  const { rows, census } = useMemo(() => {
    const chosen = draft.sample ? sampleCorpus() : entries.map((entry) => entry.row);
    return { rows: chosen, census: takeCensus(chosen) };
  }, [draft.sample, entries]);
  return { rows, census, ...setUp(kind, census, draft, model.description, gflops) };
}
