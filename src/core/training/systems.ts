// The models that an experiment trains: the rows of Table 2 of Utsuro et al.
import { UserError } from '../errors.ts';
import type { Language } from '../rows/row.ts';
import { blocksWith, type Census, gapsOf, rowsWith } from './census.ts';
import { COMPARED_MIXES, type ExperimentOptions, type System } from './contract.ts';
import { type Base, type Plan, planTraining } from './plan.ts';
import { SIZES } from './sizes.ts';
import { PAPER_GAPS } from './split.ts';

export interface ExperimentPlan {
  /** Of the vocabulary and first weights that every system starts from. */
  readonly shared: Plan;
  readonly paperGaps: boolean;
  readonly corpora: Readonly<Record<System['corpus'], Census>>;
  readonly systems: readonly { readonly system: System; readonly plan: Plan }[];
  readonly beam: number;
}

const NEARLY_ALL = 0.9;
const EPOCHS = 10;
const BEAM = 4;

function systemsOf(
  sources: readonly Language[],
  { mixes = COMPARED_MIXES, full }: ExperimentOptions,
  paperGaps: boolean,
): System[] {
  const singles = (corpus: System['corpus'], suffix: string): System[] =>
    sources.map((source) => ({ id: `single-${source}${suffix}`, mix: 'single', sources: [source], corpus }));
  return [
    ...singles('gapped', ''),
    { id: 'concat', mix: 'concat', sources, corpus: 'three-way' },
    ...COMPARED_MIXES.filter((mix) => mixes.includes(mix)).map(
      (mix) => ({ id: mix, mix, sources, corpus: 'gapped' }) as const,
    ),
    ...(paperGaps ? [{ id: 'concat-whole', mix: 'concat', sources, corpus: 'whole' } as const] : []),
    ...(full && paperGaps ? singles('whole', '-whole') : []),
    ...(full ? singles('three-way', '-three-way') : []),
  ];
}

function censusWithGaps(complete: Census, [first, second]: readonly Language[]): Census {
  const part = (share: number, without?: Language): Census =>
    complete.map(({ rows, tokens }) => ({
      rows: Math.round(rows * share),
      tokens: Object.fromEntries(
        Object.entries(tokens).flatMap(([language, count]) =>
          language === without ? [] : [[language, count * share]],
        ),
      ),
    }));
  return [...part(PAPER_GAPS.complete), ...part(PAPER_GAPS.firstAlone, second), ...part(PAPER_GAPS.secondAlone, first)];
}

/** Every system gets the same epochs and batches, and none stops early. */
export function planExperiment(census: Census, options: ExperimentOptions, base?: Base): ExperimentPlan {
  const epochs = options.epochs ?? (options.size ? (SIZES[options.size].epochs ?? EPOCHS) : undefined);
  const shared = planTraining(
    census,
    { ...options, epochs, minutes: undefined, patience: 0, mix: 'tagged-overlap' },
    base,
  );
  const { sources, target } = shared;
  if (sources.length !== 2) {
    throw new UserError(`The experiment compares two sources. Choose two, in place of ${sources.join(', ')}.`);
  }
  const all = [...sources, target];
  const complete = blocksWith(census, all);
  if (complete.length === 0)
    throw new UserError(`The experiment needs rows with all of ${all.join(', ')}, and there are none.`);
  const usable = gapsOf(census, sources, target).reduce((sum, gap) => sum + gap.rows, 0);
  const paperGaps = options.gaps ? options.gaps === 'paper' : rowsWith(census, all) >= NEARLY_ALL * usable;
  const gapped = paperGaps ? censusWithGaps(complete, sources) : census;
  const systems = systemsOf(sources, options, paperGaps).map((system) => {
    const direction = { sources: system.sources, mix: system.mix };
    return { system, plan: { ...shared, ...direction, profile: { ...direction, targets: [target] } } };
  });
  const corpora = { whole: complete, 'three-way': blocksWith(gapped, all), gapped };
  return { shared, paperGaps, corpora, systems, beam: options.beam ?? BEAM };
}

/** The system that a score from this input is tested against. */
export function baselineOf(input: readonly Language[]): string {
  return input.length > 1 ? 'concat' : `single-${input[0]}`;
}

export function isBaseline({ id, sources }: System): boolean {
  return id === baselineOf(sources);
}
