// The kernels that every device supplies. They allocate nothing that outlives them and write only to the operands
// that their comments name. Matrices are row-major float32; index operands are int32.
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Activation } from '../core/model/config.ts';

/** `size` elements of a tensor, from `offset`. Parameters and their gradients are views of flat buffers. */
export interface View {
  readonly tensor: Tensor;
  readonly offset: number;
  readonly size: number;
}

export type Operand = Tensor | View;

export function viewOf(operand: Operand, offset = 0, size = operand.size - offset): View {
  return 'tensor' in operand
    ? { tensor: operand.tensor, offset: operand.offset + offset, size }
    : { tensor: operand, offset, size };
}

/** Element i is dropped when a hash of i and `seed` falls under `rate`, so no mask is stored or uploaded. */
export interface Dropout {
  readonly rate: number;
  readonly seed: number;
}

/** The orders of these lists are the codes that kernels receive. */
export const ACTIVATION_CODES: readonly Activation[] = ['relu', 'swish', 'gelu'];
export const OPERATIONS = ['zero', 'copy', 'add', 'multiply'] as const;

/** out [m, n] = a [m, k] · b [k, n] + bias [n]. A transposed operand is stored as [k, m] or [n, k]. */
export interface MatmulArgs {
  a: Operand;
  b: Operand;
  out: Operand;
  m: number;
  n: number;
  k: number;
  transposeA?: boolean;
  transposeB?: boolean;
  bias?: Operand;
  /** Add to what `out` holds, in place of a bias. */
  accumulate?: boolean;
  /** With `transposeA`: [m], to which each row's sum of `a` is added. That is a bias's gradient. */
  sums?: Operand;
  /** With `transposeA`: the length of a's stored rows, when only m of their columns take part. */
  strideA?: number;
  /** The device may round the operands to 16 bits, where that is faster. Sums keep their precision. */
  rough?: boolean;
  /** With `rough`: what `Packing.pack` made of `b`, or of a matrix that begins with it. */
  packedB?: Operand;
}

/** Overwrites `x` with its activation, and `slope` with the derivative. */
export interface ActivateArgs {
  x: Operand;
  slope?: Operand;
  activation: Activation;
}

export interface ElementwiseArgs {
  operation: (typeof OPERATIONS)[number];
  a?: Operand;
  b?: Operand;
  out: Operand;
}

interface NormArgs {
  rows: number;
  width: number;
  gain: Operand;
  dropout: Dropout;
}

/** out = layerNorm(dropout(x) + residual). Writes `normed` [rows, width] and `inverseStd` [rows] for the gradient. */
export interface AddNormArgs extends NormArgs {
  x: Operand;
  residual: Operand;
  bias: Operand;
  out: Operand;
  normed: Operand;
  inverseStd: Operand;
}

/** Writes `dx` and `dResidual`. */
export interface AddNormBackwardArgs extends NormArgs {
  dy: Operand;
  normed: Operand;
  inverseStd: Operand;
  dx: Operand;
  dResidual: Operand;
}

/** Adds to `dGain` and `dBias`. */
export interface NormGradientsArgs {
  rows: number;
  width: number;
  dy: Operand;
  normed: Operand;
  dGain: Operand;
  dBias: Operand;
}

interface AttentionShape {
  /** [segmentCount, 5]: first query, queries, first key, keys, and the query-key pairs in earlier segments. */
  segments: Operand;
  segmentCount: number;
  longestQueries: number;
  longestKeys: number;
  heads: number;
  width: number;
  /** [queries, width] */
  q: Operand;
  /** [keys, 2 · width]: each row is a key, then its value. */
  kv: Operand;
  /** For each segment, [heads, queries, keys]. */
  weights: Operand;
}

/** Writes `weights` and `out`. With `keyRows`, key i is row keyRows[i] of `kv`. */
export interface AttentionArgs extends AttentionShape {
  causal: boolean;
  keyRows?: Operand;
  out: Operand;
}

/** Writes `dq`, `dkv` and the scratch `dScores`. Each key must belong to exactly one segment. */
export interface AttentionBackwardArgs extends AttentionShape {
  dy: Operand;
  dScores: Operand;
  dq: Operand;
  dkv: Operand;
}

/** out[i] = dropout(table[indices[i]] · scale + positionTable[positions[i]]). */
export interface GatherArgs {
  table: Operand;
  indices: Operand;
  positions?: Operand;
  positionTable?: Operand;
  out: Operand;
  width: number;
  scale: number;
  dropout: Dropout;
}

/** The gradient of `gather`: adds to rows of `out`, each written by one group so that no atomics are needed. */
export interface ScatterArgs {
  dy: Operand;
  /** [groupCount, 3]: a row of `out`, and the range of `members` that lists the rows of `dy` to add to it. */
  groups: Operand;
  members: Operand;
  out: Operand;
  width: number;
  scale: number;
  dropout: Dropout;
}

/** Writes each row's weighted loss to `losses`, and overwrites `logits` [rows, classes] with their gradient. */
export interface SoftmaxLossArgs {
  logits: Operand;
  classes: number;
  labels: Operand;
  weights: Operand;
  /** [rows]: the logit of one more class, whose label is -1. */
  rest?: Operand;
  smoothing: number;
  losses: Operand;
}

/** Writes for each row: the log-sum-exp of its first `open` logits, the k best of them, their ids, its picks' logits. */
export interface TopKArgs {
  logits: Operand;
  rows: number;
  classes: number;
  open: number;
  k: number;
  /** [rows, pickCount] */
  picks?: Operand;
  pickCount: number;
  out: Operand;
}

/** Splits `x` among the elements of `out`, and writes each share's sum, or its sum of squares. */
export interface SumArgs {
  x: Operand;
  squares: boolean;
  out: Operand;
}

/** Clips, updates `values`, `mean` and `variance`, and zeroes `gradient`. */
export interface AdamArgs {
  values: Operand;
  gradient: Operand;
  mean: Operand;
  variance: Operand;
  /** [1]: the sum of squares of all gradients. */
  squaredNorm: Operand;
  maxNorm: number;
  beta1: number;
  beta2: number;
  /** Both with the bias corrections folded in. */
  rate: number;
  epsilon: number;
}

/** out = keep · out + scale · x. With `squaredNorm` [1], x is first divided by its root, or by `least` if that is more. */
export interface BlendArgs {
  x: Operand;
  out: Operand;
  keep: number;
  scale: number;
  squaredNorm?: Operand;
  least?: number;
}

/** Rounds a weight matrix [n, k] once, for many rough products. */
export interface Packing {
  /** In elements. Zero for a matrix that is not worth it. */
  size(n: number, k: number): number;
  pack(args: { b: Operand; n: number; k: number; out: Operand }): void;
}

export interface Kernels {
  readonly packing?: Packing;
  matmul(args: MatmulArgs): void;
  activate(args: ActivateArgs): void;
  elementwise(args: ElementwiseArgs): void;
  addNorm(args: AddNormArgs): void;
  addNormBackward(args: AddNormBackwardArgs): void;
  normGradients(args: NormGradientsArgs): void;
  attention(args: AttentionArgs): void;
  attentionBackward(args: AttentionBackwardArgs): void;
  gather(args: GatherArgs): void;
  scatter(args: ScatterArgs): void;
  softmaxLoss(args: SoftmaxLossArgs): void;
  topK(args: TopKArgs): void;
  sum(args: SumArgs): void;
  adam(args: AdamArgs): void;
  blend(args: BlendArgs): void;
}
