// Lanes share the keys to score them, and then the columns to sum the values.
@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let head = headOf(group);
  let query = group.x;
  if (query >= head.queries) { return; }
  let start = queryStart(head, query);
  let line = head.block + query * head.keys;
  let seen = select(head.keys, head.keys - head.queries + query + 1u, causal);
  var peak = LOWEST;
  for (var key = lane; key < seen; key += LANES) {
    let row = keyStart(head, key);
    var score = 0.0;
    for (var i = 0u; i < head.size; i++) { score += q(start + i) * kv(row + i); }
    set_weights(line + key, score * head.scale);
    peak = max(peak, score * head.scale);
  }
  peak = reduce(lane, peak, true);
  var sum = 0.0;
  for (var key = lane; key < seen; key += LANES) { sum += exp(weights(line + key) - peak); }
  sum = reduce(lane, sum, false);
  for (var key = lane; key < head.keys; key += LANES) {
    set_weights(line + key, select(0.0, exp(weights(line + key) - peak) / sum, key < seen));
  }
  storageBarrier();
  for (var i = lane; i < head.size; i += LANES) {
    var value = 0.0;
    for (var key = 0u; key < seen; key++) { value += weights(line + key) * kv(keyStart(head, key) + p.width + i); }
    set_out(start + i, value);
  }
}
