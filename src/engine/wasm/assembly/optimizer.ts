import { at, dot, get, madd, put, sumOf, times } from './lib/lanes';

/** An item is an element of `out`, the sum of `share` elements of `x`. */
export function sum(
  from: i32,
  to: i32,
  _scratch: usize,
  x: usize,
  out: usize,
  size: i32,
  share: i32,
  squares: bool,
): void {
  for (let part = from; part < to; part++) {
    const start = at(x, part * share);
    const count = min(share, size - part * share);
    store<f32>(at(out, part), squares ? dot(start, start, count) : sumOf(start, count));
  }
}

/** An item is an element. */
export function adam(
  from: i32,
  to: i32,
  _scratch: usize,
  values: usize,
  gradient: usize,
  mean: usize,
  variance: usize,
  squaredNorm: usize,
  maxNorm: f32,
  beta1: f32,
  beta2: f32,
  rate: f32,
  epsilon: f32,
): void {
  const clip = min<f32>(1, maxNorm / (sqrt<f32>(load<f32>(squaredNorm)) + 1e-6));
  for (let i = from; i < to; i += 4) {
    const g = times(get(gradient, i), clip);
    const m = madd(get(mean, i), f32x4.splat(beta1), times(g, 1 - beta1));
    const v = madd(get(variance, i), f32x4.splat(beta2), times(f32x4.mul(g, g), 1 - beta2));
    const step = f32x4.div(m, f32x4.add(f32x4.sqrt(v), f32x4.splat(epsilon)));
    put(at(values, i), madd(step, f32x4.splat(-rate), get(values, i)), to - i);
    put(at(mean, i), m, to - i);
    put(at(variance, i), v, to - i);
    put(at(gradient, i), f32x4.splat(0), to - i);
  }
}

/** An item is an element. */
export function blend(
  from: i32,
  to: i32,
  _scratch: usize,
  x: usize,
  out: usize,
  squaredNorm: usize,
  keep: f32,
  scale: f32,
  least: f32,
): void {
  const factor = squaredNorm ? scale / max<f32>(least, sqrt<f32>(load<f32>(squaredNorm)) + 1e-6) : scale;
  for (let i = from; i < to; i += 4) {
    put(at(out, i), madd(get(out, i), f32x4.splat(keep), times(get(x, i), factor)), to - i);
  }
}
