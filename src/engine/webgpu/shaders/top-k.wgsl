// A workgroup takes one row, and finds each of the k best as the best that comes after the one before.
const LANES = 256u;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let start = thread.group.x * p.classes;
  let result = thread.group.x * (1u + 2u * p.k + p.pickCount);
  var peak = 0.0;
  var lastValue = -LOWEST;
  var lastId = -1.0;
  for (var rank = 0u; rank < p.k; rank++) {
    var best = LOWEST;
    var bestId = -LOWEST;
    for (var id = thread.lane; id < p.open; id += LANES) {
      let value = logits(start + id);
      if (value > best && (value < lastValue || (value == lastValue && f32(id) > lastId))) {
        best = value;
        bestId = f32(id);
      }
    }
    lastValue = reduce(thread.lane, best, true);
    lastId = -reduce(thread.lane, select(LOWEST, -bestId, best == lastValue), true);
    if (rank == 0u) { peak = lastValue; }
    if (thread.lane == 0u) {
      set_out(result + 1u + rank, lastValue);
      set_out(result + 1u + p.k + rank, lastId);
    }
  }
  var sum = 0.0;
  for (var id = thread.lane; id < p.open; id += LANES) { sum += exp(logits(start + id) - peak); }
  sum = reduce(thread.lane, sum, false);
  if (thread.lane == 0u) { set_out(result, peak + log(sum)); }
  for (var i = thread.lane; i < p.pickCount; i += LANES) {
    set_out(result + 1u + 2u * p.k + i, logits(start + u32(picks(thread.group.x * p.pickCount + i))));
  }
}
