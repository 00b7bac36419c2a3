// What the matrix products share. A line is a row of the left operand or a column of the right one.
import { at, get, put, transposeBlock } from './lanes';

/** How far along its lines an operand is packed at a time, so that it stays in cache. */
export const DEPTH = 256;

/**
 * Copies `lines` lines side by side into `panel` [depth, width]. Either stride is 1. It works in blocks of four, and so
 * writes whatever lies beyond into as many as three more lines and depths.
 */
export function gatherLines(
  panel: usize,
  width: i32,
  source: usize,
  depthStride: i32,
  lineStride: i32,
  depth: i32,
  lines: i32,
): void {
  if (lineStride === 1) {
    for (let i = 0; i < depth; i++) {
      for (let line = 0; line < lines; line += 4)
        v128.store(at(panel, i * width + line), get(source, i * depthStride + line));
    }
    return;
  }
  for (let line = 0; line < lines; line += 4) {
    const first = at(source, line * lineStride);
    const second = at(source, min(line + 1, lines - 1) * lineStride);
    const third = at(source, min(line + 2, lines - 1) * lineStride);
    const fourth = at(source, min(line + 3, lines - 1) * lineStride);
    for (let i = 0; i < depth; i += 4) {
      transposeBlock(get(first, i), get(second, i), get(third, i), get(fourth, i), at(panel, i * width + line), width);
    }
  }
}

/** Writes up to four results, on top of the bias and of what was there, as asked. */
export function finish(out: usize, sum: v128, count: i32, bias: usize, accumulate: bool): void {
  if (bias) sum = f32x4.add(sum, v128.load(bias));
  if (accumulate) sum = f32x4.add(sum, v128.load(out));
  put(out, sum, count);
}
