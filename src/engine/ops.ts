// The ops that the model is written on. An `Ops` holds one model's weights, which ops refer to by name. Sentences
// are packed: a tensor has one row for each token of the batch, and no padding.
// ./plain defines each op in stock TF.js; ./ops runs it on a device's kernels.
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Activation } from '../core/model/config.ts';
import type { AttentionLayout } from './attention-layout.ts';
import type { Dropout } from './kernels.ts';

export const NO_DROPOUT: Dropout = { rate: 0, seed: 0 };

/** The names of a matrix [out, in] and its bias [out], or of a norm's gain and bias. */
export interface Affine {
  readonly weight: string;
  readonly bias: string;
}

/** A range along a weight's first axis. */
export interface RowRange {
  readonly first: number;
  readonly count: number;
}

export interface Lookup {
  readonly table: string;
  readonly ids: Int32Array;
  readonly scale: number;
  readonly positionTable: string;
  readonly positions: Int32Array;
  readonly dropout: Dropout;
}

export interface Targets {
  readonly labels: Int32Array;
  readonly weights: Float32Array;
  readonly smoothing: number;
  /** Score only these rows of the output layer, and count labels from the first of them. */
  readonly classes?: RowRange;
  /** For each row, the log-sum-exp of the logits that `classes` leaves out. Their label is -1. */
  readonly rest?: Float32Array;
}

export interface Ranking {
  /** Only ids below this are ranked. */
  readonly open: number;
  readonly k: number;
  /** [rows, pickCount]: any further ids whose logits are wanted. */
  readonly picks: Int32Array;
}

export interface AdamSettings {
  readonly rate: number;
  readonly beta1: number;
  readonly beta2: number;
  readonly epsilon: number;
  readonly maxNorm: number;
}

/** `size` gives an update about the root mean square of Adam's, so that one learning rate serves both. */
export const MUON = { momentum: 0.93, iterations: 4, polynomial: [3.4445, -4.775, 2.0315], decay: 0.1, size: 0.2 };

export interface OptimizerState {
  readonly steps: number;
  /** For the trained rows of each weight: `NAME.mean` and, under Adam, `NAME.variance`. */
  readonly moments: ReadonlyMap<string, Float32Array>;
}

export interface Optimizer {
  /**
   * Adds the gradient of the sum of `losses()` to what earlier calls gathered. `losses` must return the result of
   * `crossEntropy` itself. The caller disposes the returned losses.
   */
  backward(losses: () => Tensor): Tensor;
  /** Clips the gathered gradient, takes a step, and clears the gradient. */
  step(settings: AdamSettings): void;
  /** The gathered gradient of a weight's trained rows. */
  readGradient(name: string): Promise<Float32Array>;
  readState(): Promise<OptimizerState>;
  writeState(state: OptimizerState): void;
  dispose(): void;
}

export interface Ops {
  /** [ids, width] */
  embed(lookup: Lookup): Tensor;
  /** [rows, in] to [rows, out] */
  linear(x: Tensor, layer: Affine, activation?: Activation): Tensor;
  /** layerNorm(dropout(x) + residual) */
  addNorm(x: Tensor, residual: Tensor, norm: Affine, dropout: Dropout): Tensor;
  /** `q` is [queries, width], and `kv` [keys, 2 · width]. Returns [queries, width]. */
  attention(q: Tensor, kv: Tensor, layout: AttentionLayout, heads: number): Tensor;
  /** Each segment's [heads, queries, keys], one after another. No gradient. */
  attentionWeights(q: Tensor, kv: Tensor, layout: AttentionLayout, heads: number): Tensor;
  selectRows(x: Tensor, rows: Int32Array): Tensor;
  /** A table that begins with `table`'s first `used` rows and then `rows`. It may be `table` itself. No gradient. */
  appendRows(table: Tensor | undefined, used: number, rows: Tensor): Tensor;
  /** [rows]: the weighted, smoothed cross-entropy of the logits that `output` makes of each row. */
  crossEntropy(x: Tensor, output: Affine, targets: Targets): Tensor;
  /** [rows, 1 + 2k + pickCount]: log-sum-exp of the open logits, the k best, their ids, the picks' logits. */
  topK(x: Tensor, output: Affine, ranking: Ranking): Tensor;

  /** Runs `work`, which awaits nothing, in float32 throughout. Elsewhere a product may round its operands to 16 bits. */
  exactly<Result>(work: () => Result): Result;
  /**
   * Trains these rows of these weights and nothing else. A matrix and its bias must have the same rows. The whole
   * matrices named in `byMuon` are updated by Muon, and the rest by Adam.
   */
  optimizer(trained: ReadonlyMap<string, RowRange>, byMuon?: ReadonlySet<string>): Optimizer;
  readWeight(name: string, rows?: RowRange): Promise<Float32Array>;
  dispose(): void;
}
