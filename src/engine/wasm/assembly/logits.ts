// An item is a row of logits, which both kernels overwrite.
import { exponentiate, largest } from './lib/exponential';
import { at, get, madd, put, sumOf } from './lib/lanes';

export function softmaxLoss(
  from: i32,
  to: i32,
  _scratch: usize,
  logits: usize,
  labels: usize,
  weights: usize,
  rest: usize,
  losses: usize,
  classes: i32,
  smoothing: f32,
): void {
  for (let row = from; row < to; row++) {
    const line = at(logits, row * classes);
    const label = load<i32>(at(labels, row));
    const weight = load<f32>(at(weights, row));
    const restLogit: f32 = rest ? load<f32>(at(rest, row)) : -Infinity;
    const spread = smoothing / (classes as f32);
    let expected: f32 = (1 - smoothing) * (label < 0 ? restLogit : load<f32>(at(line, label)));
    if (smoothing > 0) expected += spread * sumOf(line, classes);
    const peak = max(largest(line, classes), restLogit);
    const sum = exponentiate(line, classes, peak) + Mathf.exp(restLogit - peak);
    store<f32>(at(losses, row), weight * (peak - expected + Mathf.log(sum)));
    const factor = f32x4.splat(weight / sum);
    const shift = f32x4.splat(-weight * spread);
    for (let i = 0; i < classes; i += 4) put(at(line, i), madd(get(line, i), factor, shift), classes - i);
    if (label >= 0) store<f32>(at(line, label), load<f32>(at(line, label)) - weight * (1 - smoothing));
  }
}

/** Puts a value into a descending list of k, behind its equals. */
function insert(values: usize, ids: usize, k: i32, value: f32, id: i32): void {
  let place = k - 1;
  for (; place > 0 && load<f32>(at(values, place - 1)) < value; place--) {
    store<f32>(at(values, place), load<f32>(at(values, place - 1)));
    store<f32>(at(ids, place), load<f32>(at(ids, place - 1)));
  }
  store<f32>(at(values, place), value);
  store<f32>(at(ids, place), id as f32);
}

export function topK(
  from: i32,
  to: i32,
  _scratch: usize,
  logits: usize,
  picks: usize,
  out: usize,
  classes: i32,
  open: i32,
  k: i32,
  pickCount: i32,
): void {
  for (let row = from; row < to; row++) {
    const line = at(logits, row * classes);
    const result = at(out, row * (1 + 2 * k + pickCount));
    const values = at(result, 1);
    const ids = at(values, k);
    for (let i = 0; i < k; i++) store<f32>(at(values, i), -Infinity);
    for (let start = 0; start < open; start += 4) {
      if (!v128.any_true(f32x4.gt(get(line, start), v128.load32_splat(at(values, k - 1))))) continue;
      for (let id = start; id < min(open, start + 4); id++) {
        const value = load<f32>(at(line, id));
        if (value > load<f32>(at(values, k - 1))) insert(values, ids, k, value, id);
      }
    }
    for (let i = 0; i < pickCount; i++) {
      store<f32>(at(ids, k + i), load<f32>(at(line, load<i32>(at(picks, row * pickCount + i)))));
    }
    const peak = load<f32>(values);
    store<f32>(result, peak + Mathf.log(exponentiate(line, open, peak)));
  }
}
