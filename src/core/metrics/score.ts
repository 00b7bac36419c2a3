import { UserError } from '../errors.ts';
import type { Language } from '../rows/row.ts';
import { bleuMetric } from './bleu.ts';
import { type ConfidenceInterval, confidenceInterval, pairedPValue, resample, RESAMPLES } from './bootstrap.ts';
import { CHRF_METRIC } from './chrf.ts';
import { type Metric, SentenceStatistics } from './metric.ts';
import { tokenizationOf } from './tokenize.ts';

export type { ConfidenceInterval } from './bootstrap.ts';

export type MetricName = 'bleu' | 'chrf';
export type ByMetric<T> = { readonly [name in MetricName]: T };

/** From 0 to 100. */
export type Scores = ByMetric<number>;

export interface ScoresWithIntervals extends Scores {
  readonly intervals: ByMetric<ConfidenceInterval>;
}

export interface ScoreReport extends ScoresWithIntervals {
  readonly sentences: number;
  readonly signatures: ByMetric<string>;
  /** With the paired bootstrap test of its difference from the system, in either direction. */
  readonly baseline?: ScoresWithIntervals & { readonly pValues: ByMetric<number> };
}

export interface ScoreRequest {
  readonly hypotheses: readonly string[];
  readonly references: readonly string[];
  readonly language: Language;
  /** Another system's translations of the same sentences. */
  readonly baseline?: readonly string[];
  readonly seed?: number;
}

/** sacreBLEU's. */
const DEFAULT_SEED = 12345;

function byMetric<T>(valueOf: (name: MetricName) => T): ByMetric<T> {
  return { bleu: valueOf('bleu'), chrf: valueOf('chrf') };
}

function metricsOf(language: Language): ByMetric<Metric> {
  return { bleu: bleuMetric(tokenizationOf(language)), chrf: CHRF_METRIC };
}

function statisticsOf(
  hypotheses: readonly string[],
  references: readonly string[],
  language: Language,
  what = 'translations',
): ByMetric<SentenceStatistics> {
  if (hypotheses.length !== references.length) {
    throw new UserError(
      `There are ${hypotheses.length} ${what} and ${references.length} references. They must match line for line.`,
    );
  }
  if (references.length === 0) throw new UserError('There are no sentences to score.');
  const metrics = metricsOf(language);
  return byMetric((name) => new SentenceStatistics(metrics[name], hypotheses, references));
}

export function scoreCorpus(hypotheses: readonly string[], references: readonly string[], language: Language): Scores {
  const statistics = statisticsOf(hypotheses, references, language);
  return byMetric((name) => statistics[name].score());
}

function bootstrap(
  statistics: ByMetric<SentenceStatistics>,
  seed: number,
): { scores: ScoresWithIntervals; resampled: ByMetric<Float64Array> } {
  const resampled = byMetric((name) => resample(statistics[name], seed));
  const intervals = byMetric((name) => confidenceInterval(resampled[name]));
  return { scores: { ...byMetric((name) => statistics[name].score()), intervals }, resampled };
}

export function scoreReport({
  hypotheses,
  references,
  language,
  baseline,
  seed = DEFAULT_SEED,
}: ScoreRequest): ScoreReport {
  const metrics = metricsOf(language);
  const signatures = byMetric((name) => `nrefs:1|bs:${RESAMPLES}|seed:${seed}|${metrics[name].signature}|impl:yakugo`);
  const ours = bootstrap(statisticsOf(hypotheses, references, language), seed);
  const report = { ...ours.scores, sentences: references.length, signatures };
  if (!baseline) return report;

  const theirs = bootstrap(statisticsOf(baseline, references, language, 'baseline translations'), seed);
  const pValues = byMetric((name) =>
    pairedPValue(ours.resampled[name], theirs.resampled[name], ours.scores[name] - theirs.scores[name]),
  );
  return { ...report, baseline: { ...theirs.scores, pValues } };
}
