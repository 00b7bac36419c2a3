// The gradients of one query's scores, and of the query.
@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let head = headOf(group);
  if (group.x >= head.queries) { return; }
  let start = queryStart(head, group.x);
  let line = head.block + group.x * head.keys;
  var mean = 0.0;
  for (var key = lane; key < head.keys; key += LANES) {
    let row = keyStart(head, key) + p.width;
    var dWeight = 0.0;
    for (var i = 0u; i < head.size; i++) { dWeight += dy(start + i) * kv(row + i); }
    set_dScores(line + key, dWeight);
    mean += weights(line + key) * dWeight;
  }
  mean = reduce(lane, mean, false);
  for (var at = line + lane; at < line + head.keys; at += LANES) {
    set_dScores(at, weights(at) * (dScores(at) - mean) * head.scale);
  }
  storageBarrier();
  for (var i = lane; i < head.size; i += LANES) {
    var value = 0.0;
    for (var key = 0u; key < head.keys; key++) { value += dScores(line + key) * kv(keyStart(head, key) + i); }
    set_dq(start + i, value);
  }
}
