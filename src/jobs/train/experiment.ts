// The experiment of Utsuro et al.: one model for each mix, from the same start on the same rows, scored on the same
// test rows. Each system's result is stored when it is done, so a run of many hours goes on system by system.
import { UserError } from '../../core/errors.ts';
import { CHRF_METRIC } from '../../core/metrics/chrf.ts';
import { scoreReport } from '../../core/metrics/score.ts';
import { measuredInputs, pickTexts } from '../../core/mixes.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { gapsOf, takeCensus } from '../../core/training/census.ts';
import type {
  ExperimentOptions,
  HelpedSentence,
  MixExperiment,
  ScoredInput,
  ScoredSystem,
  System,
  TrainData,
  TrainProgress,
} from '../../core/training/contract.ts';
import { estimateSystems } from '../../core/training/estimate.ts';
import type { Plan } from '../../core/training/plan.ts';
import { hasTexts, type Split, splitRows, withPaperGaps } from '../../core/training/split.ts';
import { baselineOf, planExperiment } from '../../core/training/systems.ts';
import { inputName, inputsCompared } from '../../core/training/tables.ts';
import { comparable } from '../evaluate.ts';
import { Model } from '../model.ts';
import { stopwatch } from '../pacing.ts';
import { fillGaps } from './fill-gaps.ts';
import { fit } from './fit.ts';
import { reporting, type Run, stage } from './stages.ts';
import { startingFolder, withProfile } from './start.ts';
import { claim, identityOf, remembered, within } from './store.ts';
import { devProbes, translateWhole } from './watch.ts';

const HELPED_SENTENCES = 10;

interface Result extends ScoredSystem {
  /** By the input's name. */
  readonly outputs: Readonly<Record<string, readonly string[]>>;
}

/** As it is scored and exported, so that another scorer gets the same figures. */
function asLines(texts: readonly string[]): string[] {
  return comparable(texts).map((text) => text.replaceAll(/\s+/g, ' ').trim());
}

function column(rows: readonly Row[], language: Language): string[] {
  return asLines(rows.map(({ texts }) => texts[language]));
}

async function runSystem(
  system: System,
  { plan, start, split, beam }: { plan: Plan; start: ModelFolder; split: Split; beam: number },
  earlier: readonly Result[],
  run: Run,
): Promise<Result> {
  const { target } = plan;
  const watch = stopwatch();
  const { rows } = await fillGaps(plan, split, run);
  const filling = watch.seconds();
  const { folder, log } = await fit({ plan, start, rows, probes: devProbes(plan, split.dev, target) }, run);
  const model = new Model(folder, run.device);
  const outputs: Record<string, string[]> = {};
  const scores: ScoredInput[] = [];
  try {
    for (const input of measuredInputs(plan)) {
      const request = { inputs: split.test.map(({ texts }) => pickTexts(texts, input)), target, beam };
      const hypotheses = asLines(await translateWhole(model, model.network, request, stage('testing', run)));
      const baseline = earlier.find(({ id }) => id === baselineOf(input))?.outputs[inputName(input)];
      const report = scoreReport({ hypotheses, references: column(split.test, target), language: target, baseline });
      outputs[inputName(input)] = hypotheses;
      scores.push({ input, bleu: report.bleu, chrf: report.chrf, baseline: report.baseline });
    }
  } finally {
    model.dispose();
  }
  return { ...system, examples: log.examples, tooLong: log.tooLong, seconds: filling + log.seconds, scores, outputs };
}

/** Of the last system that reads all three inputs, which is the paper's own method where that was run. */
function mostHelped(
  results: readonly Result[],
  test: readonly Row[],
  { sources, target }: Plan,
): MixExperiment['helped'] {
  const inputs = inputsCompared(sources);
  const result = results.findLast(({ scores }) => scores.length === inputs.length);
  if (!result) return undefined;
  const references = column(test, target);
  const gain = ({ outputs: [first, second, both] }: HelpedSentence): number =>
    both.chrf - Math.max(first.chrf, second.chrf);
  const sentences = test.map(({ texts }, i) => ({
    texts,
    outputs: inputs.map((input) => {
      const text = result.outputs[inputName(input)][i];
      return { input, text, chrf: CHRF_METRIC.score(CHRF_METRIC.statistics(text, references[i])) };
    }),
  }));
  const helped = sentences.filter((sentence) => gain(sentence) > 0).sort((a, b) => gain(b) - gain(a));
  return { system: result.id, sentences: helped.slice(0, HELPED_SENTENCES) };
}

/** Of the whole experiment. `costs` weigh its systems, and those that are done tell the pace. */
function overall(
  costs: readonly number[],
  results: readonly Result[],
  { stage: name, log, filling }: TrainProgress,
): Partial<TrainProgress> {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const own = filling ? undefined : log;
  const total = sum(costs);
  const done =
    sum(costs.slice(0, results.length)) + costs[results.length] * (name === 'testing' ? 1 : (own?.share ?? 0));
  const spent = sum(results.map((result) => result.seconds)) + (own?.seconds ?? 0);
  return { done, total, secondsLeft: own && done > 0 ? (spent * (total - done)) / done : undefined };
}

/** Goes on from what `run.store` holds, to which more mixes may be added later. It stores no model. */
export async function mixExperiment(
  data: TrainData,
  options: ExperimentOptions,
  run: Run,
  model?: Model,
): Promise<MixExperiment> {
  const base = options.size ? undefined : model;
  const experiment = planExperiment(takeCensus(data.rows), options, base);
  const { shared, paperGaps, systems, beam } = experiment;
  const { sources, target, regimen, size, vocabulary, characters } = shared;
  const complete = (rows: readonly Row[]): Row[] => rows.filter((row) => hasTexts(row, [...sources, target]));
  const split = splitRows({ ...data, rows: paperGaps ? complete(data.rows) : data.rows }, shared, regimen.seed, true);
  const gapped = paperGaps ? withPaperGaps(split.train, shared, regimen.seed) : split.train;
  const corpora = { whole: split.train, 'three-way': complete(gapped), gapped };
  if (corpora['three-way'].length === 0) throw new UserError('No three-way row is left to train on. Add more of them.');
  const settings = { sources, target, size, vocabulary, characters, gaps: paperGaps, beam, ...regimen };
  await claim(run.store, await identityOf(settings, data, base));

  const results: Result[] = [];
  const scored = (): ScoredSystem[] => results.map(({ outputs: _outputs, ...system }) => system);
  const costs = estimateSystems(experiment, 1, base).map((cost) => cost.seconds);
  const watched = reporting(run, (progress) => ({
    ...overall(costs, results, progress),
    systems: [...scored(), ...systems.slice(results.length).map(({ system }) => system)],
  }));
  const first = await startingFolder(shared, gapped, watched, base);
  for (const { system, plan } of systems) {
    const store = within(run.store, system.id);
    const task = {
      plan,
      start: withProfile(first, plan, base),
      split: { ...split, train: corpora[system.corpus] },
      beam,
    };
    results.push(
      await remembered(run.store, `result-${system.id}.json`, () =>
        runSystem(system, task, results, { ...watched, store }),
      ),
    );
    await store.remove('');
  }

  const outputs = results.flatMap(({ id, outputs: byInput }) =>
    Object.entries(byInput).map(([input, lines]) => [`output.${id}.${input}.txt`, lines] as const),
  );
  return {
    sources,
    target,
    epochs: regimen.epochs!,
    split: {
      ...split.counts,
      unusable: split.counts.unusable + (paperGaps ? data.rows.length - complete(data.rows).length : 0),
    },
    gaps: gapsOf(takeCensus(gapped), sources, target),
    systems: scored(),
    helped: mostHelped(results, split.test, shared),
    texts: Object.fromEntries([
      ...sources.map((source) => [`source.${source}.txt`, column(split.test, source)] as const),
      [`reference.${target}.txt`, column(split.test, target)],
      ...outputs,
    ]),
  };
}
