// Trains a new model on a corpus, or adapts one to it.
import { inputsOf } from '../../core/mixes.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { historyEntry, readProfile } from '../../core/model/profile.ts';
import type { Row } from '../../core/rows/row.ts';
import { takeCensus } from '../../core/training/census.ts';
import type { Check, TrainData, TrainOptions, TrainSummary } from '../../core/training/contract.ts';
import { FILLER_SHARE, missingSources, type Plan, planTraining } from '../../core/training/plan.ts';
import { splitRows } from '../../core/training/split.ts';
import { inputName } from '../../core/training/tables.ts';
import type { Model } from '../model.ts';
import { CheckSentences } from '../teach/check-sentences.ts';
import { fillGaps } from './fill-gaps.ts';
import { fit } from './fit.ts';
import { type Run, stage } from './stages.ts';
import { startingFolder } from './start.ts';
import { claim, hashRows, identityOf, remembered } from './store.ts';
import { devProbes, generalProbe, type Probe, translateWhole, Watch } from './watch.ts';

const GENERAL_SENTENCES = 60;

export interface TrainedModel {
  readonly folder: ModelFolder;
  readonly summary: TrainSummary;
  /** Under `pseudo`, the rows that have a generated source. */
  readonly filled: readonly Row[];
}

/** Without general rows, the model's own translations of built-in sentences show how far training moves it. */
async function ownTranslations(base: Model, { target }: Plan, run: Run): Promise<Row[]> {
  const inputs = new CheckSentences(base, [], [])
    .ordinary(base.profile.sources, GENERAL_SENTENCES)
    .filter((texts) => inputsOf(base.profile, texts).length > 0);
  const outputs = await translateWhole(base, base.network, { inputs, target, beam: 1 }, stage('checking', run));
  return inputs.map((texts, i) => ({ texts: { ...texts, [target]: outputs[i] }, terms: [] }));
}

async function lookBefore(base: Model, probes: readonly Probe[], { target }: Plan, run: Run): Promise<Check> {
  stage('checking', run);
  return { step: 0, measures: (await new Watch(base, probes, target).look(base.network, run.signal)).measures };
}

/** A run may be resumed with another length, learning rate or patience. */
function fixedSettings({ regimen, sources, target, mix, size, vocabulary, characters }: Plan): object {
  const { epochs: _epochs, minutes: _minutes, learningRate: _rate, patience: _patience, ...fixed } = regimen;
  return { sources, target, mix, size, vocabulary, characters, ...fixed };
}

function withHistory(folder: ModelFolder, plan: Plan, summary: TrainSummary, digest: string): ModelFolder {
  const { size, mix, added, characters, regimen } = plan;
  const { split, examples, tooLong, generated, step, epochs, kept, measures } = summary;
  const entry = historyEntry(readProfile(folder), {
    job: size ? 'train' : 'adapt',
    settings: { size, mix, ...(added.length > 0 && { added }), ...(characters && { characters }), ...regimen },
    data: {
      digest,
      rows: split.train,
      devRows: split.dev,
      examples,
      tooLong,
      generated,
      steps: step,
      epochsDone: epochs,
      kept,
    },
    scores: Object.fromEntries(
      measures.filter(({ input }) => input.length > 0).map(({ input, chrf }) => [`chrF ${inputName(input)}`, chrf]),
    ),
  });
  return new Map([...folder, entry]);
}

/** Goes on from what `run.store` holds. With a size in `options`, `model` plays no part. */
export async function trainModel(
  data: TrainData,
  options: TrainOptions,
  run: Run,
  model?: Model,
): Promise<TrainedModel> {
  const base = options.size ? undefined : model;
  const census = takeCensus(data.rows);
  const plan = planTraining(census, options, base);
  const { target, regimen } = plan;
  const split = splitRows(data, plan, regimen.seed);
  await claim(run.store, await identityOf(fixedSettings(plan), data, base));

  const general =
    data.general ?? (base && (await remembered(run.store, 'general.json', () => ownTranslations(base, plan, run))));
  const probes = [...devProbes(plan, split.dev, target), generalProbe(base?.profile ?? plan, general ?? [], target)];
  const before = base && (await remembered(run.store, 'before.json', () => lookBefore(base, probes, plan, run)));
  const start = await startingFolder(plan, split.train, run, base);
  const { rows, filled } = await fillGaps(plan, split, run);
  const minutes = regimen.minutes && regimen.minutes * (1 - FILLER_SHARE * missingSources(census, plan).length);
  const task = { plan: { ...plan, regimen: { ...regimen, minutes } }, start, rows, probes, before };
  const { folder, log, ...outcome } = await fit(task, run);

  const summary = {
    ...log,
    ...outcome,
    sources: plan.sources,
    split: split.counts,
    generated: filled.length,
    ownReferences: !data.general,
  };
  return { folder: withHistory(folder, plan, summary, await hashRows(data.rows)), summary, filled };
}
