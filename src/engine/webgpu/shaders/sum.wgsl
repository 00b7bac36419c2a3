// A workgroup makes one element of the result.
const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  var sum = 0.0;
  for (var i = thread.group.x * LANES + thread.lane; i < p.size; i += thread.groups.x * LANES) {
    sum += select(x(i), x(i) * x(i), squares);
  }
  sum = reduce(thread.lane, sum, false);
  if (thread.lane == 0u) { set_out(thread.group.x, sum); }
}
