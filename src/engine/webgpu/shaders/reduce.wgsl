/// Every lane must call this, and every lane gets the sum, or the maximum.
fn reduce(lane: u32, value: f32, maximum: bool) -> f32 {
  workgroupBarrier();
  partials[lane] = value;
  for (var stride = LANES / 2u; stride > 0u; stride /= 2u) {
    workgroupBarrier();
    if (lane < stride) {
      let other = partials[lane + stride];
      partials[lane] = select(partials[lane] + other, max(partials[lane], other), maximum);
    }
  }
  workgroupBarrier();
  return partials[0];
}
