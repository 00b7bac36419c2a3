// A workgroup takes one row.
const LANES = 64u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let start = thread.group.x * p.width;
  var sums = vec2f();
  for (var i = start + thread.lane; i < start + p.width; i += LANES) { sums += dy(i) * gain(i - start) * vec2f(1.0, normed(i)); }
  let mean = reduce(thread.lane, sums.x, false) / f32(p.width);
  let alongNormed = reduce(thread.lane, sums.y, false) / f32(p.width);
  for (var i = start + thread.lane; i < start + p.width; i += LANES) {
    let value = (dy(i) * gain(i - start) - mean - normed(i) * alongNormed) * inverseStd(thread.group.x);
    set_dResidual(i, value);
    set_dx(i, drop(value, i, p.rate, p.seed));
  }
}
