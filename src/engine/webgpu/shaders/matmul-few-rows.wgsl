// For the few rows of a decoding step, which would leave a tile empty. Sixteen lanes share one dot product with a row
// of b [n, k], and a workgroup makes 16 results of one row.
const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let row = thread.group.y;
  let column = thread.group.x * 16u + thread.lane / 16u;
  var sum = 0.0;
  if (column < p.n) {
    for (var i = thread.lane % 16u; i < p.k; i += 16u) { sum += a(row * p.k + i) * b(column * p.k + i); }
  }
  partials[thread.lane] = sum;
  workgroupBarrier();
  if (thread.lane % 16u > 0u || column >= p.n) { return; }
  for (var i = 1u; i < 16u; i++) { sum += partials[thread.lane + i]; }
  if (accumulate) { sum += out(row * p.n + column); }
  set_out(row * p.n + column, sum + bias(column));
}
