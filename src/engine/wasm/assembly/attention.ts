// An item is one head of one segment. Both passes are made of two products of a vector with a list of rows.
import { exponentiate, largest } from './lib/exponential';
import { at, dot, first, get, madd, put, times, totals } from './lib/lanes';

/** Row `index` of a table, looked up in `rows` when there is such a list. */
function rowAt(table: usize, stride: i32, rows: usize, index: i32): usize {
  return at(table, (rows ? load<i32>(at(rows, index)) : index) * stride);
}

/** out[j] = scale · (x · row j), for the `count` rows from `start`. */
function project(
  out: usize,
  x: usize,
  size: i32,
  table: usize,
  stride: i32,
  rows: usize,
  start: i32,
  count: i32,
  scale: f32,
): void {
  const last = start + count - 1;
  for (let j = start; j <= last; j += 4) {
    const r0 = rowAt(table, stride, rows, j);
    const r1 = rowAt(table, stride, rows, min(j + 1, last));
    const r2 = rowAt(table, stride, rows, min(j + 2, last));
    const r3 = rowAt(table, stride, rows, min(j + 3, last));
    let s0 = f32x4.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0;
    let i = 0;
    for (; i + 4 <= size; i += 4) {
      const value = get(x, i);
      s0 = madd(value, get(r0, i), s0);
      s1 = madd(value, get(r1, i), s1);
      s2 = madd(value, get(r2, i), s2);
      s3 = madd(value, get(r3, i), s3);
    }
    if (i < size) {
      const value = first(get(x, i), size - i);
      s0 = madd(value, first(get(r0, i), size - i), s0);
      s1 = madd(value, first(get(r1, i), size - i), s1);
      s2 = madd(value, first(get(r2, i), size - i), s2);
      s3 = madd(value, first(get(r3, i), size - i), s3);
    }
    put(at(out, j - start), times(totals(s0, s1, s2, s3), scale), last + 1 - j);
  }
}

/** out = Σ factors[j · factorStride] · row j, for the `count` rows from `start`. */
function combine(
  out: usize,
  factors: usize,
  factorStride: i32,
  size: i32,
  table: usize,
  stride: i32,
  rows: usize,
  start: i32,
  count: i32,
): void {
  for (let i = 0; i < size; i += 16) {
    let s0 = f32x4.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0;
    for (let j = 0; j < count; j++) {
      const factor = v128.load32_splat(at(factors, j * factorStride));
      const row = at(rowAt(table, stride, rows, start + j), i);
      s0 = madd(factor, v128.load(row), s0);
      s1 = madd(factor, v128.load(row, 16), s1);
      s2 = madd(factor, v128.load(row, 32), s2);
      s3 = madd(factor, v128.load(row, 48), s3);
    }
    put(at(out, i), s0, size - i);
    put(at(out, i + 4), s1, size - i - 4);
    put(at(out, i + 8), s2, size - i - 8);
    put(at(out, i + 12), s3, size - i - 12);
  }
}

@unmanaged
class Segment {
  firstQuery!: i32;
  queries!: i32;
  firstKey!: i32;
  keys!: i32;
  earlierPairs!: i32;
}

function weightsStart(segment: Segment, heads: i32, head: i32): i32 {
  return segment.earlierPairs * heads + head * segment.queries * segment.keys;
}

export function attention(
  from: i32,
  to: i32,
  _scratch: usize,
  segments: usize,
  q: usize,
  kv: usize,
  keyRows: usize,
  weights: usize,
  out: usize,
  heads: i32,
  width: i32,
  causal: bool,
): void {
  const size = width / heads;
  const scale: f32 = 1 / sqrt<f32>(size as f32);
  for (let item = from; item < to; item++) {
    const segment = changetype<Segment>(at(segments, (item / heads) * 5));
    const column = (item % heads) * size;
    for (let query = 0; query < segment.queries; query++) {
      const line = at(weights, weightsStart(segment, heads, item % heads) + query * segment.keys);
      const start = (segment.firstQuery + query) * width + column;
      const seen = causal ? segment.keys - segment.queries + query + 1 : segment.keys;
      project(line, at(q, start), size, at(kv, column), 2 * width, keyRows, segment.firstKey, seen, scale);
      const share: f32 = 1 / exponentiate(line, seen, largest(line, seen));
      for (let j = 0; j < segment.keys; j += 4) {
        put(at(line, j), first(times(get(line, j), share), seen - j), segment.keys - j);
      }
      combine(at(out, start), line, 1, size, at(kv, width + column), 2 * width, keyRows, segment.firstKey, seen);
    }
  }
}

export function attentionBackward(
  from: i32,
  to: i32,
  _scratch: usize,
  segments: usize,
  q: usize,
  kv: usize,
  weights: usize,
  dy: usize,
  dScores: usize,
  dq: usize,
  dkv: usize,
  heads: i32,
  width: i32,
): void {
  const size = width / heads;
  const scale: f32 = 1 / sqrt<f32>(size as f32);
  for (let item = from; item < to; item++) {
    const segment = changetype<Segment>(at(segments, (item / heads) * 5));
    const column = (item % heads) * size;
    const block = weightsStart(segment, heads, item % heads);
    const keys = segment.keys;
    for (let query = 0; query < segment.queries; query++) {
      const line = at(weights, block + query * keys);
      const dLine = at(dScores, block + query * keys);
      const start = (segment.firstQuery + query) * width + column;
      project(dLine, at(dy, start), size, at(kv, width + column), 2 * width, 0, segment.firstKey, keys, scale);
      const mean = f32x4.splat(dot(line, dLine, keys));
      for (let j = 0; j < keys; j += 4)
        put(at(dLine, j), f32x4.mul(get(line, j), f32x4.sub(get(dLine, j), mean)), keys - j);
      combine(at(dq, start), dLine, 1, size, at(kv, column), 2 * width, 0, segment.firstKey, keys);
    }
    for (let key = 0; key < keys; key++) {
      const dKey = at(dkv, (segment.firstKey + key) * 2 * width + column);
      combine(dKey, at(dScores, block + key), keys, size, at(q, column), width, 0, segment.firstQuery, segment.queries);
      combine(
        at(dKey, width),
        at(weights, block + key),
        keys,
        size,
        at(dy, column),
        width,
        0,
        segment.firstQuery,
        segment.queries,
      );
    }
  }
}
