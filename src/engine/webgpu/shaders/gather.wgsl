const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  for (var i = thread.group.x * LANES + thread.lane; i < p.size; i += thread.groups.x * LANES) {
    let row = i / p.width;
    let column = i % p.width;
    let value = table(u32(indices(row)) * p.width + column) * p.scale;
    set_out(i, drop(value + positionTable(u32(positions(row)) * p.width + column), i, p.rate, p.seed));
  }
}
