// The inner loop of a product in 16-bit integers, on the panels that narrow.ts packs.
import { at } from './lanes';

function dot(x: v128, y: v128, sum: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(x, y));
}

/** V8 finds the vectors that it can join into 256-bit ones by such stores: side by side, with no branch between. */
function storeSums(to: usize, s0: v128, s1: v128, s2: v128, s3: v128): void {
  v128.store(to, s0);
  v128.store(to, s1, 16);
  v128.store(to, s2, 32);
  v128.store(to, s3, 48);
}

/** Writes 16 sums for each of as many rows as `Rows` has bytes: a type makes the compiler drop the other rows' code. */
export function sumRows<Rows>(left: usize, right: usize, pairs: i32, sums: usize): void {
  const end = at(right, pairs * 16);
  const zero = i32x4.splat(0);
  let p0 = zero,
    p1 = zero,
    p2 = zero,
    p3 = zero,
    q0 = zero,
    q1 = zero,
    q2 = zero,
    q3 = zero,
    r0 = zero,
    r1 = zero,
    r2 = zero,
    r3 = zero,
    s0 = zero,
    s1 = zero,
    s2 = zero,
    s3 = zero;
  do {
    const b0 = v128.load(right, 64);
    const b1 = v128.load(right, 80);
    const b2 = v128.load(right, 96);
    const b3 = v128.load(right, 112);
    const a0 = v128.load32_splat(left, 64);
    p0 = dot(a0, b0, p0);
    p1 = dot(a0, b1, p1);
    p2 = dot(a0, b2, p2);
    p3 = dot(a0, b3, p3);
    if (sizeof<Rows>() > 1) {
      const a1 = v128.load32_splat(left, 68);
      q0 = dot(a1, b0, q0);
      q1 = dot(a1, b1, q1);
      q2 = dot(a1, b2, q2);
      q3 = dot(a1, b3, q3);
    }
    if (sizeof<Rows>() > 2) {
      const a2 = v128.load32_splat(left, 72);
      r0 = dot(a2, b0, r0);
      r1 = dot(a2, b1, r1);
      r2 = dot(a2, b2, r2);
      r3 = dot(a2, b3, r3);
      const a3 = v128.load32_splat(left, 76);
      s0 = dot(a3, b0, s0);
      s1 = dot(a3, b1, s1);
      s2 = dot(a3, b2, s2);
      s3 = dot(a3, b3, s3);
    }
    left += 64;
    right += 64;
  } while (right !== end);
  storeSums(sums, p0, p1, p2, p3);
  if (sizeof<Rows>() > 1) storeSums(at(sums, 16), q0, q1, q2, q3);
  if (sizeof<Rows>() > 2) storeSums(at(sums, 32), r0, r1, r2, r3);
  if (sizeof<Rows>() > 2) storeSums(at(sums, 48), s0, s1, s2, s3);
}
