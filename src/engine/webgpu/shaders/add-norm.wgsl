// A workgroup takes one row.
const LANES = 64u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let start = thread.group.x * p.width;
  var sum = 0.0;
  for (var i = start + thread.lane; i < start + p.width; i += LANES) {
    let value = drop(x(i), i, p.rate, p.seed) + residual(i);
    set_normed(i, value);
    sum += value;
  }
  let mean = reduce(thread.lane, sum, false) / f32(p.width);
  var squares = 0.0;
  for (var i = start + thread.lane; i < start + p.width; i += LANES) { squares += (normed(i) - mean) * (normed(i) - mean); }
  let scale = inverseSqrt(reduce(thread.lane, squares, false) / f32(p.width) + 1e-5);
  if (thread.lane == 0u) { set_inverseStd(thread.group.x, scale); }
  for (var i = start + thread.lane; i < start + p.width; i += LANES) {
    let value = (normed(i) - mean) * scale;
    set_normed(i, value);
    set_out(i, value * gain(i - start) + bias(i - start));
  }
}
