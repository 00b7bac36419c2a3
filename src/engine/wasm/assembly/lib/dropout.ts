/** Dropout of elements `index` to `index + 3`, by the hash that plain/dropout.ts defines. */
export function drop(value: v128, index: i32, rate: f32, seed: i32): v128 {
  if (rate === 0) return value;
  let hash = i32x4.add(i32x4.splat(index), i32x4(0, 1, 2, 3));
  hash = v128.xor(i32x4.mul(hash, i32x4.splat(0x9e3779b1)), i32x4.splat(seed));
  hash = i32x4.mul(v128.xor(hash, i32x4.shr_u(hash, 16)), i32x4.splat(0x85ebca6b));
  hash = i32x4.mul(v128.xor(hash, i32x4.shr_u(hash, 13)), i32x4.splat(0xc2b2ae35));
  const kept = i32x4.ge_s(i32x4.shr_u(hash, 8), i32x4.splat((rate * 16777216) as i32));
  return v128.and(f32x4.mul(value, f32x4.splat(1 / (1 - rate))), kept);
}
