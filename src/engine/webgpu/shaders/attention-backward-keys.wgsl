// The gradients of one key and its value.
@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let head = headOf(group);
  let key = group.x;
  if (key >= head.keys) { return; }
  for (var i = lane; i < head.size; i += LANES) {
    var sums = vec2f();
    for (var query = 0u; query < head.queries; query++) {
      let pair = head.block + query * head.keys + key;
      let at = queryStart(head, query) + i;
      sums += vec2f(dScores(pair) * q(at), weights(pair) * dy(at));
    }
    set_dkv(keyStart(head, key) + i, sums.x);
    set_dkv(keyStart(head, key) + p.width + i, sums.y);
  }
}
