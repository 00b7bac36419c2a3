// One view of a model's attention, as a labelled matrix.
import type { AttentionMaps } from '../contract.ts';
import { type AttentionKind, type Axes, shapeOf } from './axes.ts';
import type { Range, Unit } from './units.ts';

/** Places count from 0. */
export interface Heads {
  readonly kind: AttentionKind;
  readonly layer: number | 'mean';
  readonly head: number | 'mean';
}

export interface Matrix {
  readonly rows: readonly Unit[];
  readonly columns: readonly Unit[];
  /** [rows, columns] */
  readonly weights: Float32Array;
}

export interface Region {
  readonly rows: Range;
  readonly columns: Range;
}

/** [queries, keys] */
function tokenWeights(maps: AttentionMaps, { kind, layer, head }: Heads): Float32Array {
  const { heads } = shapeOf(maps, kind);
  const size = maps[kind][0].length / heads;
  const chosen = (layer === 'mean' ? maps[kind] : [maps[kind][layer]]).flatMap((weights) =>
    (head === 'mean' ? [...Array(heads).keys()] : [head]).map((one) => weights.subarray(one * size, (one + 1) * size)),
  );
  if (chosen.length === 1) return chosen[0];
  const mean = new Float32Array(size);
  const share = 1 / chosen.length;
  for (const weights of chosen) for (let index = 0; index < size; index++) mean[index] += weights[index] * share;
  return mean;
}

/**
 * Attention to a unit is the sum over its tokens, and attention from it the mean, so a row still sums to 1.
 * A row that looked at hidden columns alone stays 0.
 */
export function matrixOf(maps: AttentionMaps, { rows, columns, renormalise }: Axes, heads: Heads): Matrix {
  const tokens = tokenWeights(maps, heads);
  const keys = (heads.kind === 'decoder' ? maps.target : maps.source).length;
  const columnOfKey = new Int32Array(keys).fill(-1);
  columns.forEach(({ first, pieces }, column) => columnOfKey.fill(column, first, first + pieces.length));

  const weights = new Float32Array(rows.length * columns.length);
  for (const [row, { first, pieces }] of rows.entries()) {
    const sums = weights.subarray(row * columns.length, (row + 1) * columns.length);
    let total = 0;
    for (let query = first; query < first + pieces.length; query++) {
      for (let key = 0; key < keys; key++) {
        if (columnOfKey[key] < 0) continue;
        sums[columnOfKey[key]] += tokens[query * keys + key];
        total += tokens[query * keys + key];
      }
    }
    const divisor = renormalise ? total || 1 : pieces.length;
    if (divisor !== 1) for (let column = 0; column < sums.length; column++) sums[column] /= divisor;
  }
  return { rows, columns, weights };
}

export function rowOf({ columns, weights }: Matrix, row: number): Float32Array {
  return weights.subarray(row * columns.length, (row + 1) * columns.length);
}

/** The weights stay as they are, so a row no longer sums to 1. */
export function crop(matrix: Matrix, region: Region): Matrix {
  const [rows, columns] = [matrix.rows.slice(...region.rows), matrix.columns.slice(...region.columns)];
  const weights = new Float32Array(rows.length * columns.length);
  rows.forEach((_, row) =>
    weights.set(rowOf(matrix, region.rows[0] + row).subarray(...region.columns), row * columns.length),
  );
  return { rows, columns, weights };
}

export function difference(after: Matrix, before: Matrix): Matrix {
  return { ...after, weights: after.weights.map((weight, index) => weight - before.weights[index]) };
}

export function largestMagnitude(weights: Float32Array): number {
  let largest = 0;
  for (let index = 0; index < weights.length; index++) largest = Math.max(largest, Math.abs(weights[index]));
  return largest;
}

/** At most `side` cells a side. Each keeps the weight furthest from 0, since a mean would wipe out a thin diagonal. */
export function thumbnail(matrix: Matrix, side: number): Matrix {
  const stride = Math.ceil(Math.max(matrix.rows.length, matrix.columns.length) / side);
  if (stride <= 1) return matrix;
  const [rows, columns] = [matrix.rows, matrix.columns].map((units) =>
    units.filter((_, place) => place % stride === 0),
  );
  const weights = new Float32Array(rows.length * columns.length);
  for (let row = 0; row < matrix.rows.length; row++) {
    const [from, offset] = [rowOf(matrix, row), Math.floor(row / stride) * columns.length];
    for (let column = 0; column < from.length; column++) {
      const at = offset + Math.floor(column / stride);
      if (Math.abs(from[column]) > Math.abs(weights[at])) weights[at] = from[column];
    }
  }
  return { rows, columns, weights };
}
