/// As reduce.wgsl, with two barriers. Each subgroup reduces all the values, so it need not know which lanes it holds.
fn reduce(lane: u32, value: f32, maximum: bool) -> f32 {
  let size = subgroupAdd(1u);
  let rank = subgroupExclusiveAdd(1u);
  workgroupBarrier();
  partials[lane] = value;
  workgroupBarrier();
  var sum = 0.0;
  var peak = LOWEST;
  for (var i = rank; i < LANES; i += size) {
    sum += partials[i];
    peak = max(peak, partials[i]);
  }
  return select(subgroupAdd(sum), subgroupMax(peak), maximum);
}
