import { type Tensor, tidy } from '@tensorflow/tfjs-core';
import { packedRanges } from '../attention-layout.ts';
import type { Device } from '../device.ts';
import { type Operand, viewOf } from '../kernels.ts';

/** An operand is summed in parts, side by side, of at least this many elements. */
const PART = { elements: 4096, most: 256 };

/** [1]: the sum of squares of all the operands. It stays on the device. */
export function squaredNormOf(device: Device, operands: readonly Operand[]): Tensor {
  const ranges = packedRanges(
    operands.map(({ size }) => ({ length: Math.min(PART.most, Math.ceil(size / PART.elements)) })),
  );
  return tidy(() => {
    const [parts, out] = [device.empty([ranges.reduce((total, { count }) => total + count, 0)]), device.empty([1])];
    for (const [i, { first, count }] of ranges.entries()) {
      device.kernels.sum({ x: operands[i], squares: true, out: viewOf(parts, first, count) });
    }
    device.kernels.sum({ x: parts, squares: false, out });
    return out;
  });
}
