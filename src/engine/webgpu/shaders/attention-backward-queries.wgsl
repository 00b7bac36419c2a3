// The gradients of the queries' scores, and of the queries.
@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let head = headOf(group);
  if (4u * group.x >= head.queries) { return; }
  let queries = fourOf(group, head.queries);
  let starts = queryStart(head, 0u) + queries * p.width;
  let lines = head.block + queries * head.keys;
  var sums = vec4f();
  for (var key = lane; key < head.keys; key += LANES) {
    let row = keyStart(head, key) + p.width;
    var dWeights = vec4f();
    for (var i = 0u; i < head.size; i++) { dWeights += four_dy(starts + i) * kv(row + i); }
    set_four_dScores(lines + key, dWeights);
    sums += four_weights(lines + key) * dWeights;
  }
  let means = vec4(
    reduce(lane, sums.x, false), reduce(lane, sums.y, false), reduce(lane, sums.z, false), reduce(lane, sums.w, false));
  for (var key = lane; key < head.keys; key += LANES) {
    set_four_dScores(lines + key, four_weights(lines + key) * (four_dScores(lines + key) - means) * head.scale);
  }
  storageBarrier();
  for (var i = lane; i < head.size; i += LANES) {
    var values = vec4f();
    for (var key = 0u; key < head.keys; key++) { values += four_dScores(lines + key) * kv(keyStart(head, key) + i); }
    set_four_dq(starts + i, values);
  }
}
