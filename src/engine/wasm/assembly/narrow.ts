// Matrix products in 16-bit integers, of which x86 multiplies twice as many an instruction as it does floats.
// A line is a row of a or a column of b. Each stretch of DEPTH along a line is scaled to a length just under 2^15, so
// no dot product can overflow, and an element is off by about 1.4e-4 of the stretch's root mean square.
// A packed operand is a panel for every 16 lines. A panel has, for each stretch, its 16 scales and then, for each pair
// of depths, 16 pairs of integers.
import { at, get, madd, put, times } from './lib/lanes';
import { DEPTH, finish, gatherLines } from './lib/panels';
import { sumRows } from './lib/row-sums';

const LENGTH: f32 = 32760;
/** Applied before squaring, so that the squares of tiny gradients are not denormal. */
const LIFT: f32 = 4294967296;
/** Adding 1.5 · 2^23 rounds to an integer and leaves it in the low bits. */
const ROUNDER: f32 = 12582912;

/** x86 alone gives the NaN of an invalid operation a sign. Elsewhere an integer dot product takes several instructions. */
export function integersAreFaster(infinity: f32): bool {
  return i32x4.bitmask(f32x4.sub(f32x4.splat(infinity), f32x4.splat(infinity))) !== 0;
}

/** In 32-bit elements. */
export function panelSize(k: i32): i32 {
  return 16 * ((k + 1) / 2 + (k + DEPTH - 1) / DEPTH);
}

function stretchAt(packed: usize, panel: i32, start: i32, k: i32): usize {
  return at(packed, panel * panelSize(k) + panelSize(start));
}

/** An item is a panel. Adds the sum of each line to `sums`, if given. */
export function narrowPack(
  from: i32,
  to: i32,
  scratch: usize,
  source: usize,
  packed: usize,
  sums: usize,
  lines: i32,
  k: i32,
  lineStride: i32,
  depthStride: i32,
): void {
  const zero = f32x4.splat(0);
  for (let start = 0; start < k; start += DEPTH) {
    const depth = min(DEPTH, k - start);
    for (let panel = from; panel < to; panel++) {
      const count = min(16, lines - panel * 16);
      const corner = at(source, panel * 16 * lineStride + start * depthStride);
      gatherLines(scratch, 16, corner, depthStride, lineStride, depth, count);
      for (let line = 0; line < count; line += 4) {
        const values = at(scratch, line);
        const out = at(stretchAt(packed, panel, start, k), line);
        v128.store(at(values, depth * 16), zero);
        let evenSquares = zero,
          oddSquares = zero,
          sum = zero;
        for (let i = 0; i < depth; i += 2) {
          const even = times(get(values, i * 16), LIFT);
          const odd = times(get(values, i * 16 + 16), LIFT);
          evenSquares = madd(even, even, evenSquares);
          oddSquares = madd(odd, odd, oddSquares);
          sum = f32x4.add(sum, f32x4.add(even, odd));
        }
        if (sums) finish(at(sums, panel * 16 + line), times(sum, 1 / LIFT), count - line, 0, true);
        // A NaN passes through the scale into every result of its line.
        const length = f32x4.sqrt(f32x4.add(f32x4.add(evenSquares, oddSquares), f32x4.splat(1e-8)));
        const scale = times(length, 1 / (LIFT * LENGTH));
        v128.store(out, scale);
        const factor = f32x4.div(f32x4.splat(1), scale);
        for (let i = 0; i < depth; i += 2) {
          const even = madd(get(values, i * 16), factor, f32x4.splat(ROUNDER));
          const odd = madd(get(values, i * 16 + 16), factor, f32x4.splat(ROUNDER));
          v128.store(at(out, 16 + i * 8), v128.or(v128.and(even, i32x4.splat(0xffff)), i32x4.shl(odd, 16)));
        }
      }
    }
  }
}

function scaled(sums: usize, a: usize, b: usize): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums)), f32x4.mul(v128.load32_splat(a), v128.load(b)));
}

function finishRow(out: usize, sums: usize, a: usize, b: usize, columns: i32, base: usize): void {
  let r0 = scaled(sums, a, b),
    r1 = scaled(sums + 16, a, b + 16),
    r2 = scaled(sums + 32, a, b + 32),
    r3 = scaled(sums + 48, a, b + 48);
  if (base) {
    r0 = f32x4.add(r0, v128.load(base));
    r1 = f32x4.add(r1, v128.load(base, 16));
    r2 = f32x4.add(r2, v128.load(base, 32));
    r3 = f32x4.add(r3, v128.load(base, 48));
  }
  put(out, r0, columns);
  put(out + 16, r1, columns - 4);
  put(out + 32, r2, columns - 8);
  put(out + 48, r3, columns - 12);
}

/** One stretch of up to 16 rows by 16 columns. Row i of `out` is added to `base` + i · `baseStride`. */
function multiplyPanels(
  scratch: usize,
  a: usize,
  b: usize,
  pairs: i32,
  out: usize,
  n: i32,
  rows: i32,
  columns: i32,
  base: usize,
  baseStride: i32,
  wide: bool,
): void {
  let done = 0;
  for (; wide && done + 4 <= rows; done += 4) sumRows<u32>(at(a, done), b, pairs, at(scratch, done * 16));
  for (; done + 2 <= rows; done += 2) sumRows<u16>(at(a, done), b, pairs, at(scratch, done * 16));
  if (done < rows) sumRows<u8>(at(a, done), b, pairs, at(scratch, done * 16));
  for (let row = 0; row < rows; row++) {
    finishRow(at(out, row * n), at(scratch, row * 16), at(a, row), b, columns, at(base, row * baseStride));
  }
}

/**
 * An item is a block of `down` × `across` panels of the result. It either adds `bias` or accumulates. Only `wide`
 * registers hold the sums of four rows.
 */
export function narrowMatmul(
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
  accumulate: bool,
  down: i32,
  across: i32,
  wide: bool,
): void {
  const columnBlocks = (n + 16 * across - 1) / (16 * across);
  for (let block = from; block < to; block++) {
    const top = (block / columnBlocks) * down * 16;
    const left = (block % columnBlocks) * across * 16;
    for (let row = top; row < min(m, top + down * 16); row += 16) {
      for (let column = left; column < min(n, left + across * 16); column += 16) {
        const corner = at(out, row * n + column);
        for (let start = 0; start < k; start += DEPTH) {
          const adding = accumulate || start > 0;
          multiplyPanels(
            scratch,
            stretchAt(a, row / 16, start, k),
            stretchAt(b, column / 16, start, k),
            (min(DEPTH, k - start) + 1) / 2,
            corner,
            n,
            min(16, m - row),
            n - column,
            adding ? corner : bias ? at(bias, column) : 0,
            adding ? n : 0,
            wide,
          );
        }
      }
    }
  }
}
