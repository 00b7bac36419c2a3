// The gradients of the keys and their values.
@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let head = headOf(group);
  if (4u * group.x >= head.keys) { return; }
  let keys = fourOf(group, head.keys);
  let starts = keyStart(head, 0u) + keys * 2u * p.width;
  for (var i = lane; i < head.size; i += LANES) {
    var dKeys = vec4f();
    var dValues = vec4f();
    for (var query = 0u; query < head.queries; query++) {
      let pairs = head.block + query * head.keys + keys;
      let at = queryStart(head, query) + i;
      dKeys += four_dScores(pairs) * q(at);
      dValues += four_weights(pairs) * dy(at);
    }
    set_four_dkv(starts + i, dKeys);
    set_four_dkv(starts + p.width + i, dValues);
  }
}
