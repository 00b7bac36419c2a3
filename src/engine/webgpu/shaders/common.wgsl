// Follows every shader. A shader reads operand x as x(i), writes it with set_x(i, value), and asks has_x whether it was
// given; four_x and set_four_x take four places. It finds its numbers in p. LANES is its workgroup's size. Narrow is
// f16 under the `half` switch, else f32.

const LOWEST = -3.0e38;

var<workgroup> partials: array<f32, LANES>;

/// The hash that plain/dropout.ts defines.
fn drop(value: f32, index: u32, rate: f32, seed: u32) -> f32 {
  var hash = (index * 0x9e3779b1u) ^ seed;
  hash = (hash ^ (hash >> 16u)) * 0x85ebca6bu;
  hash = (hash ^ (hash >> 13u)) * 0xc2b2ae35u;
  return select(0.0, value / (1.0 - rate), (hash >> 8u) >= u32(rate * 16777216.0));
}

struct Thread {
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
  @builtin(local_invocation_index) lane: u32,
}
