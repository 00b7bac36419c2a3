// A workgroup makes a 64×64 tile of the result, and each lane 4×4 of it in registers. Slices of a and b, 16 deep,
// pass through workgroup memory, whose traffic bounds the speed. Sums are float32 however narrow the slices are.
const LANES = 256u;
const DEPTH = 16u;

var<workgroup> tileA: array<array<vec4<Narrow>, 16>, DEPTH>;
var<workgroup> tileB: array<array<vec4<Narrow>, 16>, DEPTH>;

/// Rounds to the nearest itself, since a conversion may round towards zero and so shrink every product.
fn narrow(value: f32) -> Narrow {
  let bits = bitcast<u32>(value);
  let rounded = (bits + 0x1000u) & 0xffffe000u;
  // A NaN would carry over into a zero.
  return Narrow(select(value, bitcast<f32>(rounded), half && (bits << 1u) < 0xff000000u));
}

fn loadA(row: u32, i: u32) -> Narrow {
  if (row >= p.m || i >= p.k) { return 0.0; }
  return narrow(a(select(row * p.k + i, i * p.strideA + row, transposeA)));
}

fn loadB(column: u32, i: u32) -> Narrow {
  if (column >= p.n || i >= p.k) { return 0.0; }
  return narrow(b(select(i * p.n + column, column * p.k + i, transposeB)));
}

@compute @workgroup_size(LANES)
fn main(thread: Thread) {
  let place = vec2u(thread.lane % 16u, thread.lane / 16u);
  let corner = thread.group.xy * 64u;
  // Each lane loads four rows or columns at one depth: (which four, depth). Neighbouring lanes read along memory.
  let fromA = select(place.yx, place, transposeA);
  let fromB = select(place, place.yx, transposeB);
  let rowA = corner.y + 4u * fromA.x;
  let columnB = corner.x + 4u * fromB.x;
  var tile = mat4x4f();
  var rowSums = vec4f();
  for (var start = 0u; start < p.k; start += DEPTH) {
    let i = start + fromA.y;
    let j = start + fromB.y;
    tileA[fromA.y][fromA.x] = vec4(loadA(rowA, i), loadA(rowA + 1u, i), loadA(rowA + 2u, i), loadA(rowA + 3u, i));
    tileB[fromB.y][fromB.x] =
      vec4(loadB(columnB, j), loadB(columnB + 1u, j), loadB(columnB + 2u, j), loadB(columnB + 3u, j));
    workgroupBarrier();
    for (var depth = 0u; depth < DEPTH; depth++) {
      let left = vec4f(tileA[depth][place.y]);
      let right = vec4f(tileB[depth][place.x]);
      tile += mat4x4f(left.x * right, left.y * right, left.z * right, left.w * right);
      if (has_sums) { rowSums += left; }
    }
    workgroupBarrier();
  }
  for (var i = 0u; i < 4u; i++) {
    let row = corner.y + 4u * place.y + i;
    if (row >= p.m) { break; }
    if (has_sums && corner.x + place.x == 0u) { set_sums(row, sums(row) + rowSums[i]); }
    for (var j = 0u; j < 4u; j++) {
      let column = corner.x + 4u * place.x + j;
      if (column >= p.n) { break; }
      var value = tile[i][j] + bias(column);
      if (accumulate) { value += out(row * p.n + column); }
      set_out(row * p.n + column, value);
    }
  }
}
