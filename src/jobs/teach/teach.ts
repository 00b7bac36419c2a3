import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { historyEntry } from '../../core/model/profile.ts';
import { markGlossary } from '../../core/corpus/glossary.ts';
import { collectTerms } from '../../core/terms/collect.ts';
import type { TeachProgress, TeachReport, TeachRequest, TeachStage, TeachSummary } from '../../core/terms/contract.ts';
import { percent } from '../../core/terms/measures.ts';
import { sameTerm } from '../../core/terms/term.ts';
import { testRows } from '../evaluate.ts';
import type { Model } from '../model.ts';
import { stopwatch } from '../pacing.ts';
import { fineTune } from './fine-tune.ts';
import { planTerms, teachGuarded } from './guarded.ts';
import { markSources } from './infer-sources.ts';
import type { Preparations } from './preparations.ts';
import { reportOn, type TaughtTerm } from './report.ts';
import type { Trained } from './trained.ts';

function stage(name: TeachStage, { signal, onProgress }: JobControl<TeachProgress>): JobControl<CountProgress> {
  const watch = stopwatch();
  return {
    signal,
    onProgress: ({ done, total }) =>
      onProgress?.({ stage: name, done, total, secondsLeft: watch.secondsLeft(done, total) }),
  };
}

/** The marked terms, with a source inferred for each that has none. Every method's report needs that. */
async function findTerms(
  model: Model,
  request: TeachRequest,
  preparations: Preparations,
  control: JobControl<TeachProgress>,
): Promise<TaughtTerm[]> {
  const { rows, sources = model.profile.sources } = request;
  const target = model.targetLanguage(request.target);
  const unsourced = collectTerms(rows, sources, target).filter((term) => term.sources.length === 0);
  const marked = await markSources(model, request, preparations, stage('finding-sources', control));
  return collectTerms(marked, sources, target).map((term) => ({
    term,
    inferred: unsourced.some((other) => sameTerm(term, other)),
  }));
}

/** A run without its report. */
export async function train(
  model: Model,
  request: TeachRequest,
  preparations: Preparations,
  control: JobControl<TeachProgress> = {},
): Promise<Trained & { terms: TaughtTerm[] }> {
  const terms = await findTerms(model, request, preparations, control);
  if (request.method !== 'guarded') return { terms, ...(await fineTune(model, request, control)) };
  const plan = planTerms(
    model,
    terms.map(({ term }) => term),
  );
  const languages = new Set(plan.fresh.flatMap((term) => term.sources.map((source) => source.language)));
  const prepared = await preparations.get(
    model,
    [...languages],
    model.targetLanguage(request.target),
    request.rows,
    stage('preparing', control),
  );
  return { terms, ...(await teachGuarded(model, plan, prepared, request, control)) };
}

/** `files` are those that differ from the model's. */
export async function teach(
  model: Model,
  asked: TeachRequest,
  preparations: Preparations,
  control: JobControl<TeachProgress> = {},
): Promise<{ files: ModelFolder; summary: TeachSummary; report: TeachReport }> {
  const watch = stopwatch();
  const request = { ...asked, rows: markGlossary(asked.rows) };
  const { method, seed = 1, rows } = request;
  // A test set that cannot be used should say so now, not after the training.
  if (request.testRows) testRows(model, { ...request, rows: request.testRows });
  const { files, settings, summary, terms } = await train(model, request, preparations, control);
  const report = await model.withFiles(files, (taught) =>
    reportOn(model, taught, terms, request, stage('checking', control)),
  );
  const history = historyEntry(model.profile, {
    job: 'teach',
    settings: { method, seed, ...settings },
    data: { rows: rows.length, terms: terms.length },
    scores: {
      termsLearned: report.terms.filter((term) => !term.problem).length,
      falseInsertions: percent(report.falseInsertions),
      changed: percent(report.changed),
      ...(report.test && { bleu: report.test.bleu, chrf: report.test.chrf }),
    },
  });
  return { files: new Map([...files, history]), summary: { ...summary, seconds: watch.seconds() }, report };
}
