import { type Tensor, tensor1d } from '@tensorflow/tfjs-core';
import type { RowRange } from './ops.ts';

/** Packed queries that attend to a range of packed keys. */
export interface Segment {
  readonly queries: RowRange;
  readonly keys: RowRange;
}

/** Who attends to whom in a batch. Made once and shared by all layers, inside the `tidy` that disposes it. */
export interface AttentionLayout {
  readonly segments: readonly Segment[];
  /** A segment's last query sees all its keys, and each earlier query one fewer. */
  readonly causal: boolean;
  /** Key i is this row of the key-value table. A beam reorders this list, and never the cache. No gradient. */
  readonly keyRows?: Tensor;
  /** The segments as kernels read them. */
  readonly table: Tensor;
  readonly pairs: number;
  readonly longestQueries: number;
  readonly longestKeys: number;
}

/** The ranges of sequences that are packed one after another. */
export function packedRanges(sequences: readonly { readonly length: number }[]): RowRange[] {
  let next = 0;
  return sequences.map(({ length }) => ({ first: (next += length) - length, count: length }));
}

/** Pairs the i-th range of queries with the i-th range of keys. */
export function attentionLayout(
  queryRanges: readonly RowRange[],
  keyRanges: readonly RowRange[],
  { causal = false, keyRows }: { causal?: boolean; keyRows?: Int32Array } = {},
): AttentionLayout {
  const segments = queryRanges.map((queries, i) => ({ queries, keys: keyRanges[i] }));
  const table = new Int32Array(5 * segments.length);
  let [pairs, longestQueries, longestKeys] = [0, 0, 0];
  for (const [i, { queries, keys }] of segments.entries()) {
    table.set([queries.first, queries.count, keys.first, keys.count, pairs], 5 * i);
    pairs += queries.count * keys.count;
    longestQueries = Math.max(longestQueries, queries.count);
    longestKeys = Math.max(longestKeys, keys.count);
  }
  return {
    segments,
    causal,
    keyRows: keyRows && tensor1d(keyRows, 'int32'),
    table: tensor1d(table, 'int32'),
    pairs,
    longestQueries,
    longestKeys,
  };
}
