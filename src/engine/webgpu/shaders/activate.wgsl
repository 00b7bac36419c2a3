// Each activation is x · gate(x), so its slope is gate(x) + x · gate'(x). Codes follow ACTIVATION_CODES.
const LANES = 256u;

/// The gate and its derivative.
fn gateOf(value: f32) -> vec2f {
  if (p.activation == 0u) { return vec2f(f32(value > 0.0), 0.0); }
  if (p.activation == 1u) {
    let sigmoid = 1.0 / (1.0 + exp(min(-value, 60.0)));
    return vec2f(sigmoid, sigmoid * (1.0 - sigmoid));
  }
  // The standard normal distribution function, by Abramowitz and Stegun's 7.1.26.
  let bell = exp(-0.5 * value * value);
  let t = 1.0 / (1.0 + 0.23164189 * abs(value));
  let series = 0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429)));
  let tail = 0.5 * t * series * bell;
  return vec2f(select(1.0 - tail, tail, value < 0.0), 0.39894228 * bell);
}

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  for (var i = thread.group.x * LANES + thread.lane; i < p.size; i += thread.groups.x * LANES) {
    let value = x(i);
    let gate = gateOf(value);
    set_x(i, value * gate.x);
    set_slope(i, gate.x + value * gate.y);
  }
}
