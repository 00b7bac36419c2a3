// A workgroup sums 16 columns, with 16 lanes down each, so that neighbouring lanes read along a row.
const LANES = 256u;

var<workgroup> shares: array<vec2f, LANES>;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let column = thread.group.x * 16u + thread.lane % 16u;
  var sums = vec2f();
  if (column < p.width) {
    for (var i = thread.lane / 16u * p.width + column; i < p.rows * p.width; i += 16u * p.width) {
      sums += dy(i) * vec2f(normed(i), 1.0);
    }
  }
  shares[thread.lane] = sums;
  workgroupBarrier();
  if (thread.lane >= 16u || column >= p.width) { return; }
  for (var i = 1u; i < 16u; i++) { sums += shares[thread.lane + 16u * i]; }
  set_dGain(column, dGain(column) + sums.x);
  set_dBias(column, dBias(column) + sums.y);
}
