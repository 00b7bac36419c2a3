// What teaching takes and what it reports. All of it survives structured cloning.
import type { ScoreReport, Scores } from '../metrics/score.ts';
import type { Language, Row, Texts } from '../rows/row.ts';
import type { Share, TermMeasures } from './measures.ts';
import type { Term } from './term.ts';

export const TEACH_METHODS = ['guarded', 'masked', 'plain'] as const;
export type TeachMethod = (typeof TEACH_METHODS)[number];

export interface Direction {
  /** All that the model reads, by default. */
  readonly sources?: readonly Language[];
  readonly target?: Language;
}

export interface TeachRequest extends Direction {
  /** Marked pairs, and glossary entries as `glossaryRow` makes them. */
  readonly rows: readonly Row[];
  readonly method: TeachMethod;
  readonly seed?: number;
  /** Scored before and after for the report, and used for nothing else. */
  readonly testRows?: readonly Row[];
  /** `masked` only. The paper's n: how many tokens after a mark count in the loss. */
  readonly context?: number;
  /** `masked` and `plain` only. */
  readonly epochs?: number;
  readonly learningRate?: number;
}

export type TeachStage = 'preparing' | 'finding-sources' | 'training' | 'checking';

/** Counts and time are the stage's. `guarded` may stop before `total`. */
export interface TeachProgress {
  readonly stage: TeachStage;
  readonly done: number;
  readonly total: number;
  readonly secondsLeft: number;
  /** While training. */
  readonly loss?: number;
}

export interface TeachSummary {
  /** The user's examples that were trained on. */
  readonly examples: number;
  /** Rows left out, by cause. */
  readonly skipped: { readonly unmarked: number; readonly missingLanguage: number; readonly tooLong: number };
  readonly losses: readonly number[];
  readonly seconds: number;
}

export interface Comparison {
  readonly sources: Texts;
  readonly before: string;
  readonly after: string;
}

export type TermProblem =
  /** No source is marked, and none could be inferred. */
  | 'no-source'
  /** Its source was also marked with another translation, later, and that one was taught. */
  | 'conflict'
  /** It was trained, but too few of its check sentences hold it. */
  | 'weak';

export interface TermReport {
  readonly term: Term;
  /** Its sources were inferred, and she should look at them. */
  readonly inferred: boolean;
  /** Absent if it was learned. */
  readonly problem?: TermProblem;
  /** Check sentences, none of them trained on, whose translation holds the target. */
  readonly before: Share;
  readonly after: Share;
  readonly samples: readonly Comparison[];
}

export type Harm = 'false-insertions' | 'ordinary-changed' | 'forgot-terms' | 'score-fell';

export interface TeachReport {
  readonly terms: readonly TermReport[];
  /** Check sentences with a term that was taught earlier, whose translation holds it. */
  readonly earlierTerms: { readonly before: Share; readonly after: Share };
  /** Sentences with rare words and none of the terms, whose translation gained a term. */
  readonly falseInsertions: Share & { readonly samples: readonly Comparison[] };
  /** Ordinary sentences whose translation changed. */
  readonly changed: Share & { readonly samples: readonly Comparison[] };
  /** On `testRows`, with the model before teaching as the baseline. */
  readonly test?: ScoreReport;
  /** A version with any of these must not become current unless she chooses it knowingly. */
  readonly harms: readonly Harm[];
}

export interface EvaluateRequest extends Direction {
  readonly rows: readonly Row[];
  readonly beam?: number;
  readonly raw?: boolean;
}

export interface Evaluation {
  readonly scores: ScoreReport;
  /** If the rows have marks in the target, or the model has terms. */
  readonly terms?: TermMeasures;
}

export interface ExperimentRequest extends Direction {
  /** A system with k examples is taught each term's first k rows. */
  readonly rows: readonly Row[];
  /** The values of k. By default, from 1 to the most that a term has, up to 3. */
  readonly examples?: readonly number[];
  /** Other sentences with the terms marked. By default, built-in sentences with the terms put in. */
  readonly test?: readonly Row[];
  /** Sentences with other rare words. By default, built-in ones. */
  readonly nearMiss?: readonly Row[];
  /** Ordinary pairs. By default, built-in sentences with the untuned model's translations as references. */
  readonly general?: readonly Row[];
  readonly beam?: number;
  readonly seed?: number;
}

export interface ExperimentResult extends TermMeasures {
  readonly method: TeachMethod | 'untuned';
  readonly context?: number;
  /** Examples a term; 0 for the untuned model. */
  readonly examples: number;
  /** Absent without references for the term sentences. */
  readonly termScores?: Scores;
  readonly generalScores: Scores;
  /** Of teaching. */
  readonly seconds: number;
}

export interface ExperimentProgress {
  readonly done: number;
  readonly total: number;
  readonly secondsLeft: number;
  readonly results: readonly ExperimentResult[];
}
