import { drop } from './lib/dropout';
import { at, get, madd, put, times } from './lib/lanes';

/** An item is a row of the result. */
export function gather(
  from: i32,
  to: i32,
  _scratch: usize,
  table: usize,
  indices: usize,
  positions: usize,
  positionTable: usize,
  out: usize,
  width: i32,
  scale: f32,
  rate: f32,
  seed: i32,
): void {
  for (let row = from; row < to; row++) {
    const source = at(table, load<i32>(at(indices, row)) * width);
    const position = positions ? at(positionTable, load<i32>(at(positions, row)) * width) : 0;
    for (let i = 0; i < width; i += 4) {
      let value = times(get(source, i), scale);
      if (position) value = f32x4.add(value, get(position, i));
      put(at(out, row * width + i), drop(value, row * width + i, rate, seed), width - i);
    }
  }
}

/** An item is a group. */
export function scatter(
  from: i32,
  to: i32,
  _scratch: usize,
  dy: usize,
  groups: usize,
  members: usize,
  out: usize,
  width: i32,
  scale: f32,
  rate: f32,
  seed: i32,
): void {
  for (let item = from; item < to; item++) {
    const group = at(groups, item * 3);
    const target = at(out, load<i32>(group) * width);
    for (let member = load<i32>(group, 4); member < load<i32>(group, 8); member++) {
      const start = load<i32>(at(members, member)) * width;
      for (let i = 0; i < width; i += 4) {
        const value = drop(get(dy, start + i), start + i, rate, seed);
        put(at(target, i), madd(value, f32x4.splat(scale), get(target, i)), width - i);
      }
    }
  }
}
