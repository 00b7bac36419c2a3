import { drop } from './lib/dropout';
import { at, first, get, madd, put, sumOf, times, total } from './lib/lanes';

/** An item is a row. */
export function addNorm(
  from: i32,
  to: i32,
  _scratch: usize,
  x: usize,
  residual: usize,
  gain: usize,
  bias: usize,
  out: usize,
  normed: usize,
  inverseStd: usize,
  width: i32,
  rate: f32,
  seed: i32,
): void {
  for (let row = from; row < to; row++) {
    const start = row * width;
    const line = at(normed, start);
    for (let i = 0; i < width; i += 4) {
      put(at(line, i), f32x4.add(drop(get(x, start + i), start + i, rate, seed), get(residual, start + i)), width - i);
    }
    const mean = f32x4.splat(sumOf(line, width) / (width as f32));
    let squares = f32x4.splat(0);
    for (let i = 0; i < width; i += 4) {
      const centred = first(f32x4.sub(get(line, i), mean), width - i);
      squares = madd(centred, centred, squares);
    }
    const scale: f32 = 1 / sqrt<f32>(total(squares) / (width as f32) + 1e-5);
    store<f32>(at(inverseStd, row), scale);
    for (let i = 0; i < width; i += 4) {
      const value = times(f32x4.sub(get(line, i), mean), scale);
      put(at(line, i), value, width - i);
      put(at(out, start + i), madd(value, get(gain, i), get(bias, i)), width - i);
    }
  }
}

/** An item is a row. */
export function addNormBackward(
  from: i32,
  to: i32,
  _scratch: usize,
  dy: usize,
  normed: usize,
  inverseStd: usize,
  gain: usize,
  dx: usize,
  dResidual: usize,
  width: i32,
  rate: f32,
  seed: i32,
): void {
  for (let row = from; row < to; row++) {
    const start = row * width;
    let sum = f32x4.splat(0);
    let alongNormed = f32x4.splat(0);
    for (let i = 0; i < width; i += 4) {
      const scaled = first(f32x4.mul(get(dy, start + i), get(gain, i)), width - i);
      sum = f32x4.add(sum, scaled);
      alongNormed = madd(scaled, first(get(normed, start + i), width - i), alongNormed);
    }
    const lessMean = f32x4.splat(-total(sum) / (width as f32));
    const lessAlong = f32x4.splat(-total(alongNormed) / (width as f32));
    const scale = load<f32>(at(inverseStd, row));
    for (let i = 0; i < width; i += 4) {
      const centred = madd(get(dy, start + i), get(gain, i), lessMean);
      const value = times(madd(get(normed, start + i), lessAlong, centred), scale);
      put(at(dResidual, start + i), value, width - i);
      put(at(dx, start + i), drop(value, start + i, rate, seed), width - i);
    }
  }
}

/** An item is a column. */
export function normGradients(
  from: i32,
  to: i32,
  _scratch: usize,
  dy: usize,
  normed: usize,
  dGain: usize,
  dBias: usize,
  rows: i32,
  width: i32,
): void {
  for (let start = 0; start < rows * width; start += width) {
    for (let i = from; i < to; i += 4) {
      const value = get(dy, start + i);
      put(at(dGain, i), madd(value, get(normed, start + i), get(dGain, i)), to - i);
      put(at(dBias, i), f32x4.add(value, get(dBias, i)), to - i);
    }
  }
}
