// What the page asks of the engine's worker and what it gets back. All of it survives structured cloning.
import type { ModelConfig } from './model/config.ts';
import type { ModelProfile } from './model/profile.ts';
import type { Language, Span, Texts } from './rows/row.ts';
import type { Term } from './terms/term.ts';
import type { PromptToken } from './tokenizer/token.ts';

export type DeviceKind = 'webgpu' | 'cpu';
export type DeviceChoice = DeviceKind | 'auto';

export interface DeviceReport {
  readonly kind: DeviceKind;
  /** Speed of a short matrix product on each device that was tried. */
  readonly gflops: Partial<Record<DeviceKind, number>>;
  readonly cpu?: { readonly threads: number; readonly fusedMultiplyAdd: boolean; readonly sharedMemory: boolean };
  readonly adapter?: string;
  /** Why WebGPU could not be tried, if it could not. */
  readonly webgpuProblem?: string;
}

export interface BenchmarkResult {
  /** Target tokens a second in the standard step. */
  readonly trainTokensPerSecond: number;
  /** The largest difference between its first losses and the known ones. */
  readonly lossError: number;
  readonly correct: boolean;
  /** Greedy translation of short sentences: one alone, and 32 at a time. */
  readonly sentenceMs: number;
  readonly sentencesPerSecond: number;
}

export interface ModelDescription {
  readonly profile: ModelProfile;
  readonly config: ModelConfig;
  readonly parameters: number;
  readonly defaultBeam: number;
  /** Those taught by `guarded`. */
  readonly terms: readonly Term[];
}

/** How a caller follows and stops a long job. An aborted job rejects with the signal's reason and changes nothing. */
export interface JobControl<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface CountProgress {
  readonly done: number;
  readonly total: number;
}

export interface TranslateRequest {
  /** Each input is translated from all of its languages that the model reads. */
  readonly inputs: readonly Texts[];
  readonly target?: Language;
  readonly beam?: number;
  /** Decode exactly as Transformers' `generate` would. */
  readonly raw?: boolean;
  /** Give each sentence its `alternatives`. */
  readonly details?: boolean;
}

/** Something in a sentence's translation that a person should check. */
export type Flag =
  /** The sentence was too long, and this is one of the parts that were translated in its place. */
  | { readonly kind: 'split'; readonly part: number; readonly parts: number }
  /** Several sources were given, but only these could be used for this sentence. */
  | { readonly kind: 'alone'; readonly languages: readonly Language[] }
  /** The output repeated itself, or reached the length limit, or was empty and the source stands in for it. */
  | { readonly kind: 'loop' | 'cut' | 'empty' }
  | { readonly kind: 'numbers'; readonly missing: readonly string[]; readonly added: readonly string[] }
  /** Placeholders and addresses, or taught terms, that the output lacks; or characters that the vocabulary lacks. */
  | { readonly kind: 'codes' | 'terms' | 'unreadable'; readonly items: readonly string[] }
  /** The output holds a character that the model could not write. */
  | { readonly kind: 'unwritable' }
  /** In a file, tags from inside the source were put at the end of its translation. */
  | { readonly kind: 'markup' };

export interface TextWithTerms {
  readonly text: string;
  /** Where taught terms stand in the text. */
  readonly terms: readonly Span[];
}

export interface FlaggedText extends TextWithTerms {
  readonly flags: readonly Flag[];
}

/** One way to translate a sentence. */
export interface Alternative extends FlaggedText {
  /** Each token's probability. The bytes of one character count as one token, and a forced beginning has none. */
  readonly tokens: readonly { readonly span: Span; readonly confidence: number }[];
}

export interface TranslatedSentence extends FlaggedText {
  readonly sources: Texts;
  /** What stands before it in the translation: spaces, line breaks, a list's marker. */
  readonly gap: string;
  /** The beam's hypotheses, beginning with the one shown. Empty without `details`, and for text kept as it was. */
  readonly alternatives: readonly Alternative[];
}

export interface Translation extends TextWithTerms {
  readonly sentences: readonly TranslatedSentence[];
}

/** Counts sentences. */
export interface TranslateProgress extends CountProgress {
  /** Those finished since the last report, in reading order, each with its input's place. */
  readonly fresh: readonly { readonly input: number; readonly sentence: TranslatedSentence }[];
}

export interface ContinueRequest {
  /** One sentence, as a `TranslatedSentence` has it. */
  readonly sources: Texts;
  readonly target?: Language;
  /** How its translation must begin. It may end inside a word. */
  readonly prefix: string;
}

export interface FileRequest {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** All that the model reads, by default. */
  readonly sources?: readonly Language[];
  readonly target?: Language;
  readonly beam?: number;
  readonly raw?: boolean;
}

export interface TranslatedFile {
  /** A name for it, such as `news.ja.xlf`. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** How many entries were translated, and how many had a translation already. */
  readonly filled: number;
  readonly kept: number;
  readonly flags: readonly { readonly line: number; readonly flag: Flag }[];
}

export interface AttentionRequest {
  readonly sources: Texts;
  readonly target?: Language;
  /** The translation to inspect; the model's own by default. */
  readonly output?: string;
}

/** Weights by layer, each a row-major [heads, queries, keys] array. */
export type AttentionLayers = readonly Float32Array[];

export interface AttendedToken extends PromptToken {
  /** Whether it is a taught term's piece. */
  readonly taught: boolean;
}

export interface AttentionMaps {
  readonly heads: { readonly encoder: number; readonly decoder: number };
  /** As the model read them: it translates a quotation without its marks. */
  readonly sources: Texts;
  readonly source: readonly AttendedToken[];
  /** The output's. */
  readonly language: Language;
  readonly output: string;
  /** The output's tokens and `</s>`. Decoder query i is the step that writes token i. */
  readonly target: readonly AttendedToken[];
  readonly encoder: AttentionLayers;
  readonly decoder: AttentionLayers;
  readonly cross: AttentionLayers;
}
