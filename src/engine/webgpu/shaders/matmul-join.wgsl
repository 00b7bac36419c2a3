// Adds up the results of a product that was split along k, always in the same order.
const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let i = thread.group.x * LANES + thread.lane;
  if (i >= p.m * p.n) { return; }
  var sum = bias(i % p.n);
  for (var part = 0u; part < p.parts; part++) { sum += partOuts(part * p.m * p.n + i); }
  if (accumulate) { sum += out(i); }
  set_out(i, sum);
  if (!has_sums || i >= p.m) { return; }
  var rowSum = sums(i);
  for (var part = 0u; part < p.parts; part++) { rowSum += partSums(part * p.m + i); }
  set_sums(i, rowSum);
}
