const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let factor = select(p.scale, p.scale / max(p.least, sqrt(squaredNorm(0u)) + 1e-6), has_squaredNorm);
  for (var i = thread.group.x * LANES + thread.lane; i < p.size; i += thread.groups.x * LANES) {
    set_out(i, p.keep * out(i) + factor * x(i));
  }
}
