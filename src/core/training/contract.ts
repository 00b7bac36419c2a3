// What the page, the terminal and the jobs agree on about training. All of it survives JSON.
import type { CountProgress } from '../contract.ts';
import type { Scores } from '../metrics/score.ts';
import type { Mix } from '../model/profile.ts';
import type { Language, Row, Texts } from '../rows/row.ts';

export const SIZE_NAMES = ['tiny', 'small', 'medium', 'paper'] as const;
export type SizeName = (typeof SIZE_NAMES)[number];

export const OPTIMIZERS = ['muon', 'adam'] as const;
/** Of the weights at each check: the best, the mean of the best few, or the last. */
export const KEEPS = ['best', 'average', 'last'] as const;

/** How a model is trained. Either `epochs` or `minutes` says how long. */
export interface Regimen {
  readonly epochs?: number;
  readonly minutes?: number;
  readonly optimizer: (typeof OPTIMIZERS)[number];
  readonly learningRate: number;
  /** Steps, but a tenth of the run at most. */
  readonly warmup: number;
  /** Target tokens a step. */
  readonly batchTokens: number;
  /** Source and target tokens computed at once. More keeps a large GPU busier, and takes more memory. */
  readonly partTokens?: number;
  readonly dropout: number;
  /** Checks without a gain after which training stops; 0 for never. */
  readonly patience: number;
  readonly keep: (typeof KEEPS)[number];
  /** An example with more tokens on either side is left out. */
  readonly maxLength: number;
  readonly seed: number;
}

/** What is left out has a default. */
export interface TrainOptions extends Partial<Regimen> {
  /** Of a new model. Without it, a given model is adapted. */
  readonly size?: SizeName;
  readonly sources?: readonly Language[];
  readonly target?: Language;
  readonly mix?: Mix;
  /** Pieces of a new vocabulary, or for each added language, at most. */
  readonly vocabulary?: number;
  /** A new model writes its target a character at a time. */
  readonly characters?: boolean;
}

export interface TrainData {
  readonly rows: readonly Row[];
  /** Split off from `rows` by default. */
  readonly dev?: readonly Row[];
  /** Ordinary pairs to watch beside the development rows. */
  readonly general?: readonly Row[];
  /** An experiment's. Split off from `rows` by default. */
  readonly test?: readonly Row[];
}

/** The mixes that an experiment compares. `single` and `concat` make its baselines. */
export const COMPARED_MIXES = ['pseudo', 'null', 'many-to-one', 'tagged', 'tagged-overlap'] as const satisfies Mix[];
export const GAPS = ['paper', 'own'] as const;

export interface ExperimentOptions extends Omit<TrainOptions, 'mix' | 'minutes' | 'patience'> {
  readonly mixes?: readonly Mix[];
  /** `paper` cuts the paper's gaps into the complete rows, and is the default where nearly all rows are complete. */
  readonly gaps?: (typeof GAPS)[number];
  /** Also the one-source systems on the three-way rows and on the corpus without gaps. */
  readonly full?: boolean;
  readonly beam?: number;
}

export interface SplitCounts {
  readonly train: number;
  readonly dev: number;
  readonly test: number;
  /** Whether whole documents were held out. */
  readonly byDocument: boolean;
  /** Rows without the target or without any source. */
  readonly unusable: number;
  /** Rows taken out for sharing a sentence or a document with those held out. */
  readonly overlapping: number;
}

export interface Measure {
  /** The sources that the model was given. None for the general rows, which it gets as they are. */
  readonly input: readonly Language[];
  readonly loss: number;
  readonly chrf: number;
}

/** A look at the development rows. That of step 0 is of the model that is being adapted. */
export interface Check {
  readonly step: number;
  readonly measures: readonly Measure[];
}

export interface Sample {
  readonly sources: Texts;
  readonly reference: string;
  readonly output: string;
}

export interface RunLog {
  readonly target: Language;
  readonly step: number;
  readonly epochs: number;
  /** Of the run, from 0 to 1. */
  readonly share: number;
  readonly seconds: number;
  readonly tokensPerSecond: number;
  readonly examples: number;
  readonly tooLong: number;
  /** The training loss, smoothed down to a few hundred points. */
  readonly curve: readonly { readonly step: number; readonly loss: number }[];
  readonly checks: readonly Check[];
  readonly samples: readonly Sample[];
}

export type TrainStage = 'vocabulary' | 'encoding' | 'training' | 'checking' | 'filling' | 'testing';

export interface TrainProgress extends CountProgress {
  readonly stage: TrainStage;
  readonly secondsLeft?: number;
  /** The language whose gaps the model now in training will fill. */
  readonly filling?: Language;
  readonly log?: RunLog;
  /** In an experiment: its systems, of which the first without scores is in training. */
  readonly systems?: readonly (System | ScoredSystem)[];
}

export interface TrainSummary extends RunLog {
  readonly sources: readonly Language[];
  readonly split: SplitCounts;
  /** Sources that a model wrote, under `pseudo`. */
  readonly generated: number;
  readonly stoppedEarly: boolean;
  /** The steps whose weights were kept, or averaged. */
  readonly kept: readonly number[];
  /** Of the weights that were kept. */
  readonly measures: readonly Measure[];
  /** Whether the general chrF is against the first model's own translations, and so began at 100. */
  readonly ownReferences: boolean;
}

/** One model of an experiment. */
export interface System {
  readonly id: string;
  readonly mix: Mix;
  readonly sources: readonly Language[];
  /** The corpus without gaps, its three-way rows, or the corpus with gaps. */
  readonly corpus: 'whole' | 'three-way' | 'gapped';
}

export interface ScoredInput extends Scores {
  readonly input: readonly Language[];
  /** Against the baseline of the same input, with the paired bootstrap's p. */
  readonly baseline?: Scores & { readonly pValues: Scores };
}

export interface ScoredSystem extends System {
  readonly examples: number;
  readonly tooLong: number;
  readonly seconds: number;
  readonly scores: readonly ScoredInput[];
}

/** A test sentence, with one model's translation and its chrF from each source alone and then from both. */
export interface HelpedSentence {
  readonly texts: Texts;
  readonly outputs: readonly { readonly input: readonly Language[]; readonly text: string; readonly chrf: number }[];
}

export interface MixExperiment {
  readonly sources: readonly Language[];
  readonly target: Language;
  readonly epochs: number;
  readonly split: SplitCounts;
  /** Training rows that have both sources, and that have each alone. */
  readonly gaps: readonly { readonly sources: readonly Language[]; readonly rows: number }[];
  readonly systems: readonly ScoredSystem[];
  readonly helped?: { readonly system: string; readonly sentences: readonly HelpedSentence[] };
  /** A line for each test row, by file name: the sources, the reference, and each system's output from each input. */
  readonly texts: Readonly<Record<string, readonly string[]>>;
}

/** A run's files, by name. A write is all or nothing, whenever the process ends. */
export interface RunStore {
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  /** Every file whose name begins with this. */
  remove(prefix: string): Promise<void>;
}

export const RUN_KINDS = ['model', 'experiment'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** A run as the page starts it, and stores it until it ends. */
export interface PageRun {
  /** The model to adapt, unless `options` has a size. */
  readonly modelId: string;
  readonly name: string;
  readonly options: TrainOptions & ExperimentOptions;
}

export interface Outcomes {
  readonly model: { readonly modelId: string; readonly summary: TrainSummary; readonly filled: readonly Row[] };
  readonly experiment: MixExperiment;
}

/** The page has one store for each kind of run, which one tab at a time may use. */
export interface Runs {
  use<Result>(kind: RunKind, work: (store: RunStore) => Promise<Result>): Promise<Result>;
}

/** An unfinished run's files begin with `run.`, and it exists once its request does. The last outcome outlasts them. */
export const PAGE_RUN = {
  part: 'run',
  request: 'run.request.json',
  data: 'run.data.json',
  progress: 'run.progress.json',
  outcome: 'outcome.json',
} as const;
