// What the page asks of the engine's worker and what it gets back. All of it survives structured cloning.
import type { ModelProfile } from './model/profile.ts';
import type { Language, Span, Texts } from './rows/row.ts';
import type { Term } from './terms/term.ts';
import type { PromptToken, Token } from './tokenizer/token.ts';

export type DeviceKind = 'webgpu' | 'cpu';
export type DeviceChoice = DeviceKind | 'auto';

export interface DeviceReport {
  readonly kind: DeviceKind;
  /** Speed of a short matrix product on each device that was tried. */
  readonly gflops: Partial<Record<DeviceKind, number>>;
  readonly cpu?: { readonly threads: number; readonly fusedMultiplyAdd: boolean };
  readonly adapter?: string;
  /** Why WebGPU could not be tried, if it could not. */
  readonly webgpuProblem?: string;
}

export interface ModelDescription {
  readonly profile: ModelProfile;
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
}

export interface Translation {
  readonly text: string;
  /** Where taught terms stand in the text. */
  readonly terms: readonly Span[];
}

export interface AttentionRequest {
  readonly sources: Texts;
  readonly target?: Language;
  /** The translation to inspect; the model's own by default. */
  readonly output?: string;
}

/** Weights by layer, each a row-major [heads, queries, keys] array. */
export type AttentionLayers = readonly Float32Array[];

export interface AttentionMaps {
  readonly heads: { readonly encoder: number; readonly decoder: number };
  readonly source: readonly PromptToken[];
  readonly output: string;
  /** The output's tokens and `</s>`. Decoder query i is the step that writes token i. */
  readonly target: readonly Token[];
  readonly encoder: AttentionLayers;
  readonly decoder: AttentionLayers;
  readonly cross: AttentionLayers;
}
