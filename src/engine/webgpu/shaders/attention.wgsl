fn keysSeen(head: Head, query: u32) -> u32 {
  return select(head.keys, head.keys - head.queries + query + 1u, causal);
}

fn softmax(lane: u32, line: u32, seen: u32, keys: u32) {
  var peak = LOWEST;
  for (var key = lane; key < seen; key += LANES) { peak = max(peak, weights(line + key)); }
  peak = reduce(lane, peak, true);
  var sum = 0.0;
  for (var key = lane; key < seen; key += LANES) { sum += exp(weights(line + key) - peak); }
  sum = reduce(lane, sum, false);
  for (var key = lane; key < keys; key += LANES) {
    set_weights(line + key, select(0.0, exp(weights(line + key) - peak) / sum, key < seen));
  }
}

// Lanes share the keys to score them, and then the columns to sum the values.
@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let head = headOf(group);
  if (4u * group.x >= head.queries) { return; }
  let queries = fourOf(group, head.queries);
  let starts = queryStart(head, 0u) + queries * p.width;
  let lines = head.block + queries * head.keys;
  let seen = keysSeen(head, queries.w);
  for (var key = lane; key < seen; key += LANES) {
    let row = keyStart(head, key);
    var scores = vec4f();
    for (var i = 0u; i < head.size; i++) { scores += four_q(starts + i) * kv(row + i); }
    set_four_weights(lines + key, scores * head.scale);
  }
  for (var query = queries.x; query <= queries.w; query++) {
    softmax(lane, head.block + query * head.keys, keysSeen(head, query), head.keys);
  }
  storageBarrier();
  for (var i = lane; i < head.size; i += LANES) {
    var values = vec4f();
    for (var key = 0u; key < seen; key++) { values += four_weights(lines + key) * kv(keyStart(head, key) + p.width + i); }
    set_four_out(starts + i, values);
  }
}
