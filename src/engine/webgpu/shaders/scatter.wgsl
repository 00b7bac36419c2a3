// A workgroup takes one group.
const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let at = 3u * thread.group.x;
  for (var column = thread.lane; column < p.width; column += LANES) {
    var sum = 0.0;
    for (var member = groups(at + 1u); member < groups(at + 2u); member++) {
      let i = u32(members(u32(member))) * p.width + column;
      sum += drop(dy(i), i, p.rate, p.seed);
    }
    let i = u32(groups(at)) * p.width + column;
    set_out(i, out(i) + sum * p.scale);
  }
}
