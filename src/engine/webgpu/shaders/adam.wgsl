const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let clip = min(1.0, p.maxNorm / (sqrt(squaredNorm(0u)) + 1e-6));
  for (var i = thread.group.x * LANES + thread.lane; i < p.size; i += thread.groups.x * LANES) {
    let g = gradient(i) * clip;
    let m = mix(g, mean(i), p.beta1);
    let v = mix(g * g, variance(i), p.beta2);
    set_values(i, values(i) - p.rate * m / (sqrt(v) + p.epsilon));
    set_mean(i, m);
    set_variance(i, v);
    set_gradient(i, 0.0);
  }
}
