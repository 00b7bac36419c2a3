// Four float32 lanes at a time. Reading past the end of a row is harmless in linear memory, so tails are masked on
// the way into a sum and on the way out to memory.

/** The address of 32-bit element `index`. */
export function at(base: usize, index: i32): usize {
  return base + ((index as usize) << 2);
}

export function get(base: usize, index: i32): v128 {
  return v128.load(at(base, index));
}

/** Stores the first `count` lanes, or all four. */
export function put(address: usize, value: v128, count: i32): void {
  if (count >= 4) {
    v128.store(address, value);
    return;
  }
  if (count > 0) v128.store32_lane(address, value, 0);
  if (count > 1) v128.store32_lane(address, value, 1, 4);
  if (count > 2) v128.store32_lane(address, value, 2, 8);
}

/** Keeps the first `count` lanes and sets the others to `filler`. */
export function first(value: v128, count: i32, filler: f32 = 0): v128 {
  if (count >= 4) return value;
  return v128.bitselect(value, f32x4.splat(filler), i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count)));
}

/** a · b + c */
export function madd(a: v128, b: v128, c: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, c);
  return f32x4.add(f32x4.mul(a, b), c);
}

export function times(value: v128, factor: f32): v128 {
  return f32x4.mul(value, f32x4.splat(factor));
}

export function total(value: v128): f32 {
  const pairs = f32x4.add(value, v128.shuffle<f32>(value, value, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** The totals of four vectors, as the lanes of one. */
export function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
}

/** Stores the columns of four rows, `stride` elements apart. */
export function transposeBlock(a: v128, b: v128, c: v128, d: v128, to: usize, stride: i32): void {
  const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
  const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f32>(abLow, cdLow, 0, 1, 4, 5));
  v128.store(at(to, stride), v128.shuffle<f32>(abLow, cdLow, 2, 3, 6, 7));
  v128.store(at(to, 2 * stride), v128.shuffle<f32>(abHigh, cdHigh, 0, 1, 4, 5));
  v128.store(at(to, 3 * stride), v128.shuffle<f32>(abHigh, cdHigh, 2, 3, 6, 7));
}

export function sumOf(row: usize, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < count; i += 4) sum = f32x4.add(sum, first(get(row, i), count - i));
  return total(sum);
}

export function dot(a: usize, b: usize, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < count; i += 4) sum = f32x4.add(sum, first(f32x4.mul(get(a, i), get(b, i)), count - i));
  return total(sum);
}
