import { mul, type Tensor, tensor } from '@tensorflow/tfjs';
import type { Dropout } from '../kernels.ts';

/** The mask is drawn in JavaScript, as TF.js's own dropout draws it, but from a hash that kernels can repeat. */
export function dropout(x: Tensor, { rate, seed }: Dropout): Tensor {
  if (rate === 0) return x;
  const threshold = Math.trunc(Math.fround(rate) * 2 ** 24);
  const mask = new Float32Array(x.size);
  for (let i = 0; i < mask.length; i++) {
    let hash = Math.imul(i, 0x9e3779b1) ^ seed;
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    mask[i] = hash >>> 8 >= threshold ? 1 / (1 - rate) : 0;
  }
  return mul(x, tensor(mask, x.shape));
}
