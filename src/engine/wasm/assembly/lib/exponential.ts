import { at, first, get, madd, put, total } from './lanes';

/** e^x as 2^n · e^r. The floor of e^-60 keeps later products clear of denormals, which many processors trap. */
export function exp(value: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, f32x4.splat(-60)), f32x4.splat(60));
  // Adding 1.5 · 2^23 rounds to an integer and leaves it in the low bits.
  const rounded = madd(x, f32x4.splat(1.442695), f32x4.splat(12582912));
  const n = f32x4.sub(rounded, f32x4.splat(12582912));
  const r = madd(n, f32x4.splat(0.00021219444), madd(n, f32x4.splat(-0.693359375), x));
  let series = madd(r, f32x4.splat(1.0 / 720), f32x4.splat(1.0 / 120));
  series = madd(r, series, f32x4.splat(1.0 / 24));
  series = madd(r, series, f32x4.splat(1.0 / 6));
  series = madd(r, series, f32x4.splat(0.5));
  series = madd(r, series, f32x4.splat(1));
  series = madd(r, series, f32x4.splat(1));
  return f32x4.mul(series, i32x4.shl(i32x4.add(rounded, i32x4.splat(127)), 23));
}

export function largest(row: usize, count: i32): f32 {
  let best = f32x4.splat(-Infinity);
  for (let i = 0; i < count; i += 4) best = f32x4.pmax(best, first(get(row, i), count - i, -Infinity));
  const pairs = f32x4.pmax(best, v128.shuffle<f32>(best, best, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

/** Overwrites a row with e^(x - peak), and returns its sum. */
export function exponentiate(row: usize, count: i32, peak: f32): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < count; i += 4) {
    const value = first(exp(f32x4.sub(get(row, i), f32x4.splat(peak))), count - i);
    put(at(row, i), value, count - i);
    sum = f32x4.add(sum, value);
  }
  return total(sum);
}
