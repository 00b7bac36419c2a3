// An operand that is not given reads as zero, so zeroing, copying and adding are all the same sum.
const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  for (var i = thread.group.x * LANES + thread.lane; i < p.size; i += thread.groups.x * LANES) {
    set_out(i, select(a(i) + b(i), a(i) * b(i), multiply));
  }
}
