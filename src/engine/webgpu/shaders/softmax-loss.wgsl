// A workgroup takes one row.
const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let row = thread.group.x;
  let start = row * p.classes;
  let label = labels(row);
  let spread = p.smoothing / f32(p.classes);
  let restLogit = select(LOWEST, rest(row), has_rest);
  var peak = restLogit;
  var expected = 0.0;
  for (var i = thread.lane; i < p.classes; i += LANES) {
    peak = max(peak, logits(start + i));
    expected += logits(start + i) * (spread + select(0.0, 1.0 - p.smoothing, i32(i) == label));
  }
  peak = reduce(thread.lane, peak, true);
  expected = reduce(thread.lane, expected, false) + select(0.0, (1.0 - p.smoothing) * restLogit, label < 0);
  var sum = 0.0;
  for (var i = thread.lane; i < p.classes; i += LANES) { sum += exp(logits(start + i) - peak); }
  sum = reduce(thread.lane, sum, false) + select(0.0, exp(restLogit - peak), has_rest);
  if (thread.lane == 0u) { set_losses(row, weights(row) * (peak - expected + log(sum))); }
  for (var i = thread.lane; i < p.classes; i += LANES) {
    let wanted = spread + select(0.0, 1.0 - p.smoothing, i32(i) == label);
    set_logits(start + i, weights(row) * (exp(logits(start + i) - peak) / sum - wanted));
  }
}
