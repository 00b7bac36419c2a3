// Matrix products. Like every kernel here, each takes a range of work items and its thread's scratch memory.
import { at, get, madd, sumOf, totals, transposeBlock } from './lib/lanes';
import { DEPTH, finish, gatherLines } from './lib/panels';

/** A block of b, DEPTH × BLOCK_COLUMNS, is packed into scratch as panels of 8 columns and stays in cache. */
export const BLOCK_COLUMNS = 64;

function finishRow(out: usize, low: v128, high: v128, columns: i32, bias: usize, accumulate: bool): void {
  finish(out, low, columns, bias, accumulate);
  if (columns > 4) finish(out + 16, high, columns - 4, bias ? bias + 16 : 0, accumulate);
}

/** A 4×8 tile of the result. Its 8 sums and 6 operands are what fits V8's vector registers on x86-64. */
function multiplyTile(
  a: usize,
  k: i32,
  panel: usize,
  depth: i32,
  out: usize,
  n: i32,
  rows: i32,
  columns: i32,
  bias: usize,
  accumulate: bool,
): void {
  // Missing rows repeat the last one, and are not stored.
  let a0 = a;
  let a1 = at(a, min(1, rows - 1) * k);
  let a2 = at(a, min(2, rows - 1) * k);
  let a3 = at(a, min(3, rows - 1) * k);
  const zero = f32x4.splat(0);
  let low0 = zero,
    low1 = zero,
    low2 = zero,
    low3 = zero,
    high0 = zero,
    high1 = zero,
    high2 = zero,
    high3 = zero;
  const end = at(panel, depth * 8);
  do {
    const low = v128.load(panel);
    const high = v128.load(panel, 16);
    const x0 = v128.load32_splat(a0);
    const x1 = v128.load32_splat(a1);
    const x2 = v128.load32_splat(a2);
    const x3 = v128.load32_splat(a3);
    low0 = madd(x0, low, low0);
    high0 = madd(x0, high, high0);
    low1 = madd(x1, low, low1);
    high1 = madd(x1, high, high1);
    low2 = madd(x2, low, low2);
    high2 = madd(x2, high, high2);
    low3 = madd(x3, low, low3);
    high3 = madd(x3, high, high3);
    a0 += 4;
    a1 += 4;
    a2 += 4;
    a3 += 4;
    panel += 32;
  } while (panel !== end);
  finishRow(out, low0, high0, columns, bias, accumulate);
  if (rows > 1) finishRow(at(out, n), low1, high1, columns, bias, accumulate);
  if (rows > 2) finishRow(at(out, 2 * n), low2, high2, columns, bias, accumulate);
  if (rows > 3) finishRow(at(out, 3 * n), low3, high3, columns, bias, accumulate);
}

/** An item is one block of `blockRows` × BLOCK_COLUMNS of the result. `a` is [m, k]. */
export function matmul(
  from: i32,
  to: i32,
  scratch: usize,
  a: usize,
  b: usize,
  bias: usize,
  out: usize,
  m: i32,
  n: i32,
  k: i32,
  transposeB: bool,
  accumulate: bool,
  blockRows: i32,
): void {
  const columnBlocks = (n + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS;
  const depthStride = transposeB ? 1 : n;
  const columnStride = transposeB ? k : 1;
  for (let block = from; block < to; block++) {
    const top = (block / columnBlocks) * blockRows;
    const left = (block % columnBlocks) * BLOCK_COLUMNS;
    const right = min(n, left + BLOCK_COLUMNS);
    for (let start = 0; start < k; start += DEPTH) {
      const depth = min(DEPTH, k - start);
      for (let column = left; column < right; column += 8) {
        const source = at(b, start * depthStride + column * columnStride);
        gatherLines(
          at(scratch, (column - left) * depth),
          8,
          source,
          depthStride,
          columnStride,
          depth,
          min(8, n - column),
        );
      }
      for (let row = top; row < min(m, top + blockRows); row += 4) {
        for (let column = left; column < right; column += 8) {
          multiplyTile(
            at(a, row * k + start),
            k,
            at(scratch, (column - left) * depth),
            depth,
            at(out, row * n + column),
            n,
            m - row,
            n - column,
            bias && start === 0 ? at(bias, column) : 0,
            accumulate || start > 0,
          );
        }
      }
    }
  }
}

/** For the few rows of a decoding step, where packing would cost as much as the product. An item is 4 rows of b [n, k]. */
export function matmulFewRows(
  from: i32,
  to: i32,
  _scratch: usize,
  a: usize,
  b: usize,
  bias: usize,
  out: usize,
  m: i32,
  n: i32,
  k: i32,
  accumulate: bool,
): void {
  const zero = f32x4.splat(0);
  const whole = k & ~3;
  for (let column = from * 4; column < to * 4; column += 4) {
    const b0 = at(b, column * k);
    const b1 = at(b, min(column + 1, n - 1) * k);
    const b2 = at(b, min(column + 2, n - 1) * k);
    const b3 = at(b, min(column + 3, n - 1) * k);
    for (let row = 0; row < m; row += 2) {
      const upper = at(a, row * k);
      const lower = at(a, min(row + 1, m - 1) * k);
      let u0 = zero,
        u1 = zero,
        u2 = zero,
        u3 = zero,
        l0 = zero,
        l1 = zero,
        l2 = zero,
        l3 = zero;
      for (let offset: usize = 0; offset < at(0, whole); offset += 16) {
        const x = v128.load(upper + offset);
        const y = v128.load(lower + offset);
        const w0 = v128.load(b0 + offset);
        const w1 = v128.load(b1 + offset);
        const w2 = v128.load(b2 + offset);
        const w3 = v128.load(b3 + offset);
        u0 = madd(x, w0, u0);
        u1 = madd(x, w1, u1);
        u2 = madd(x, w2, u2);
        u3 = madd(x, w3, u3);
        l0 = madd(y, w0, l0);
        l1 = madd(y, w1, l1);
        l2 = madd(y, w2, l2);
        l3 = madd(y, w3, l3);
      }
      let upperSums = totals(u0, u1, u2, u3);
      let lowerSums = totals(l0, l1, l2, l3);
      for (let i = whole; i < k; i++) {
        const w = f32x4(load<f32>(at(b0, i)), load<f32>(at(b1, i)), load<f32>(at(b2, i)), load<f32>(at(b3, i)));
        upperSums = madd(v128.load32_splat(at(upper, i)), w, upperSums);
        lowerSums = madd(v128.load32_splat(at(lower, i)), w, lowerSums);
      }
      const columnBias = bias ? at(bias, column) : 0;
      finish(at(out, row * n + column), upperSums, n - column, columnBias, accumulate);
      if (row + 1 < m) finish(at(out, (row + 1) * n + column), lowerSums, n - column, columnBias, accumulate);
    }
  }
}

/** Turns columns of `a` [k, stride] into rows of `out` [m, k], and adds their sums to `sums`. An item is a column. */
export function transpose(
  from: i32,
  to: i32,
  _scratch: usize,
  a: usize,
  out: usize,
  sums: usize,
  k: i32,
  stride: i32,
): void {
  const wholeColumns = from + ((to - from) & ~3);
  const wholeRows = k & ~3;
  for (let row = 0; row < wholeRows; row += 4) {
    for (let column = from; column < wholeColumns; column += 4) {
      const corner = at(a, row * stride + column);
      const turned = at(out, column * k + row);
      transposeBlock(get(corner, 0), get(corner, stride), get(corner, 2 * stride), get(corner, 3 * stride), turned, k);
    }
  }
  for (let column = from; column < to; column++) {
    const line = at(out, column * k);
    for (let row = column < wholeColumns ? wholeRows : 0; row < k; row++) {
      store<f32>(at(line, row), load<f32>(at(a, row * stride + column)));
    }
    if (sums) store<f32>(at(sums, column), load<f32>(at(sums, column)) + sumOf(line, k));
  }
}
