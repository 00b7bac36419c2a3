// A workgroup makes a 64×64 tile of the result, and each lane 4×4 of it in registers; or, if `large`, 128×128 and 8×8.
// Slices of a and b pass through workgroup memory, whose traffic bounds the speed. Sums are float32 however narrow the
// slices are. Workgroup z takes the z-th `share` of k, and writes the z-th of as many results.
const LANES = 256u;
/// A quad is four rows of a or columns of b, QUADS apart, so that neighbouring lanes read and write along memory.
const QUADS = select(16u, 32u, large);
const DEPTH = LANES / QUADS;

// The spare quad puts neighbouring depths in different banks.
var<workgroup> tileA: array<array<vec4<Narrow>, QUADS + 1u>, DEPTH>;
var<workgroup> tileB: array<array<vec4<Narrow>, QUADS + 1u>, DEPTH>;

/// Rounds to the nearest itself, since a conversion may round towards zero and so shrink every product.
fn narrow(values: vec4f) -> vec4<Narrow> {
  let bits = bitcast<vec4u>(values);
  let rounded = (bits + 0x1000u) & vec4(0xffffe000u);
  // A NaN would carry over into a zero.
  return vec4<Narrow>(select(values, bitcast<vec4f>(rounded), vec4(half) & ((bits << vec4(1u)) < vec4(0xff000000u))));
}

fn quadFrom(first: u32) -> vec4u {
  return first + QUADS * vec4(0u, 1u, 2u, 3u);
}

fn loadA(rows: vec4u, i: u32, end: u32) -> vec4f {
  if (i >= end) { return vec4f(); }
  return four_a(select(rows * p.k + i, i * p.strideA + rows, transposeA));
}

fn loadB(columns: vec4u, i: u32, end: u32) -> vec4f {
  if (i >= end) { return vec4f(); }
  return four_b(select(i * p.n + columns, columns * p.k + i, transposeB));
}

fn outer(left: vec4f, right: vec4f) -> mat4x4f {
  return mat4x4f(left.x * right, left.y * right, left.z * right, left.w * right);
}

fn store(part: u32, row: u32, column: u32, value: f32) {
  if (row >= p.m || column >= p.n) { return; }
  let at = (part * p.m + row) * p.n + column;
  var sum = value + bias(column);
  if (accumulate) { sum += out(at); }
  set_out(at, sum);
}

fn storeRow(part: u32, row: u32, firstColumn: u32, values: vec4f, rowSum: f32) {
  let columns = quadFrom(firstColumn);
  store(part, row, columns.x, values.x);
  store(part, row, columns.y, values.y);
  store(part, row, columns.z, values.z);
  store(part, row, columns.w, values.w);
  if (has_sums && firstColumn == 0u && row < p.m) {
    set_sums(part * p.m + row, select(sums(row), 0.0, split) + rowSum);
  }
}

fn storeBlock(part: u32, first: vec2u, block: mat4x4f, rowSums: vec4f) {
  let rows = quadFrom(first.y);
  storeRow(part, rows.x, first.x, block[0], rowSums.x);
  storeRow(part, rows.y, first.x, block[1], rowSums.y);
  storeRow(part, rows.z, first.x, block[2], rowSums.z);
  storeRow(part, rows.w, first.x, block[3], rowSums.w);
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let corner = group.xy * 4u * QUADS;
  // Each lane loads one quad at one depth: (quad, depth).
  let alongQuads = vec2u(lane % QUADS, lane / QUADS);
  let alongDepth = vec2u(lane / DEPTH, lane % DEPTH);
  let fromA = select(alongDepth, alongQuads, transposeA);
  let fromB = select(alongQuads, alongDepth, transposeB);
  // Past the edge the last row or column is read again, and its results are never stored.
  let rows = min(quadFrom(corner.y + fromA.x), vec4(p.m - 1u));
  let columns = min(quadFrom(corner.x + fromB.x), vec4(p.n - 1u));
  let first = group.z * p.share;
  let end = min(p.k, first + p.share);

  let place = vec2u(lane % 16u, lane / 16u);
  var blocks = array<mat4x4f, 4>();
  var rowSums = mat2x4f();
  var nextA = loadA(rows, first + fromA.y, end);
  var nextB = loadB(columns, first + fromB.y, end);
  for (var start = first; start < end; start += DEPTH) {
    tileA[fromA.y][fromA.x] = narrow(nextA);
    tileB[fromB.y][fromB.x] = narrow(nextB);
    workgroupBarrier();
    // The next slice is on its way while this one is multiplied.
    nextA = loadA(rows, start + DEPTH + fromA.y, end);
    nextB = loadB(columns, start + DEPTH + fromB.y, end);
    for (var depth = 0u; depth < DEPTH; depth++) {
      let upper = vec4f(tileA[depth][place.y]);
      let left = vec4f(tileB[depth][place.x]);
      blocks[0] += outer(upper, left);
      if (has_sums) { rowSums[0] += upper; }
      if (large) {
        let lower = vec4f(tileA[depth][place.y + 16u]);
        let right = vec4f(tileB[depth][place.x + 16u]);
        blocks[1] += outer(upper, right);
        blocks[2] += outer(lower, left);
        blocks[3] += outer(lower, right);
        if (has_sums) { rowSums[1] += lower; }
      }
    }
    workgroupBarrier();
  }
  storeBlock(group.z, corner + place, blocks[0], rowSums[0]);
  if (large) {
    storeBlock(group.z, corner + place + vec2(16u, 0u), blocks[1], rowSums[0]);
    storeBlock(group.z, corner + place + vec2(0u, 16u), blocks[2], rowSums[1]);
    storeBlock(group.z, corner + place + 16u, blocks[3], rowSums[1]);
  }
}
