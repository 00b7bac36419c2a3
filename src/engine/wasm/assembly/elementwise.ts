// An item is an element. Codes follow ACTIVATION_CODES and OPERATIONS in kernels.ts.
import { exp } from './lib/exponential';
import { at, get, madd, put, times } from './lib/lanes';

/** The standard normal distribution function, by Abramowitz and Stegun's 7.1.26. `bell` is e^(-x²/2). */
function normalDistribution(x: v128, bell: v128): v128 {
  const one = f32x4.splat(1);
  const t = f32x4.div(one, madd(f32x4.abs(x), f32x4.splat(0.23164189), one));
  let series = madd(t, f32x4.splat(1.061405429), f32x4.splat(-1.453152027));
  series = madd(t, series, f32x4.splat(1.421413741));
  series = madd(t, series, f32x4.splat(-0.284496736));
  series = madd(t, series, f32x4.splat(0.254829592));
  const tail = times(f32x4.mul(f32x4.mul(t, series), bell), 0.5);
  return v128.bitselect(tail, f32x4.sub(one, tail), f32x4.lt(x, f32x4.splat(0)));
}

/** Each activation is x · gate(x), so its slope is gate(x) + x · gate'(x). */
export function activate(from: i32, to: i32, _scratch: usize, values: usize, slopes: usize, activation: i32): void {
  const one = f32x4.splat(1);
  for (let i = from; i < to; i += 4) {
    const x = get(values, i);
    let gate = v128.and(one, f32x4.gt(x, f32x4.splat(0)));
    let gateSlope = f32x4.splat(0);
    if (activation === 1) {
      gate = f32x4.div(one, f32x4.add(one, exp(f32x4.neg(x))));
      gateSlope = f32x4.mul(gate, f32x4.sub(one, gate));
    } else if (activation === 2) {
      const bell = exp(times(f32x4.mul(x, x), -0.5));
      gate = normalDistribution(x, bell);
      gateSlope = times(bell, 0.39894228);
    }
    put(at(values, i), f32x4.mul(x, gate), to - i);
    if (slopes) put(at(slopes, i), madd(x, gateSlope, gate), to - i);
  }
}

export function elementwise(from: i32, to: i32, _scratch: usize, a: usize, b: usize, out: usize, operation: i32): void {
  for (let i = from; i < to; i += 4) {
    let value = operation === 0 ? f32x4.splat(0) : get(a, i);
    if (operation === 2) value = f32x4.add(value, get(b, i));
    if (operation === 3) value = f32x4.mul(value, get(b, i));
    put(at(out, i), value, to - i);
  }
}
