// The gradients of one query's scores, and of the query.
@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let head = headOf(thread.group);
  if (thread.group.x >= head.queries) { return; }
  let start = queryStart(head, thread.group.x);
  let line = head.block + thread.group.x * head.keys;
  var mean = 0.0;
  for (var key = thread.lane; key < head.keys; key += LANES) {
    let row = keyStart(head, key) + p.width;
    var dWeight = 0.0;
    for (var i = 0u; i < head.size; i++) { dWeight += dy(start + i) * kv(row + i); }
    set_dScores(line + key, dWeight);
    mean += weights(line + key) * dWeight;
  }
  mean = reduce(thread.lane, mean, false);
  for (var at = line + thread.lane; at < line + head.keys; at += LANES) {
    set_dScores(at, weights(at) * (dScores(at) - mean) * head.scale);
  }
  storageBarrier();
  for (var i = thread.lane; i < head.size; i += LANES) {
    var value = 0.0;
    for (var key = 0u; key < head.keys; key++) { value += dScores(line + key) * kv(keyStart(head, key) + i); }
    set_dq(start + i, value);
  }
}
