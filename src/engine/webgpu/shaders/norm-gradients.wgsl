// A workgroup sums 8 columns, with 32 lanes down each, so that neighbouring lanes read along a row.
const LANES = 256u;

var<workgroup> shares: array<vec2f, LANES>;

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let column = thread.group.x * 8u + thread.lane % 8u;
  var sums = vec2f();
  // Four rows at a time, since so few lanes would otherwise wait for each read.
  for (var first = thread.lane / 8u; first < p.rows && column < p.width; first += 128u) {
    let rows = first + vec4(0u, 32u, 64u, 96u);
    let at = min(rows, vec4(p.rows - 1u)) * p.width + column;
    let values = select(vec4f(), four_dy(at), rows < vec4(p.rows));
    sums += vec2(dot(values, four_normed(at)), dot(values, vec4(1.0)));
  }
  shares[thread.lane] = sums;
  workgroupBarrier();
  if (thread.lane >= 8u || column >= p.width) { return; }
  for (var i = 1u; i < 32u; i++) { sums += shares[thread.lane + 8u * i]; }
  set_dGain(column, dGain(column) + sums.x);
  set_dBias(column, dBias(column) + sums.y);
}
