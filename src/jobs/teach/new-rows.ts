// Starting values for new rows of an embedding.
import type { HostTensor } from '../../core/model/safetensors.ts';
import type { Random } from '../../core/random.ts';

const SAMPLED_VALUES = 100_000;

/** The root mean square of the table's values. Models differ tenfold in it, so noise and step sizes follow it. */
export function embeddingScale({ values }: HostTensor): number {
  // An odd stride meets every column.
  const stride = Math.ceil(values.length / SAMPLED_VALUES) | 1;
  let squares = 0;
  for (let i = 0; i < values.length; i += stride) squares += values[i] ** 2;
  return Math.sqrt(squares / Math.ceil(values.length / stride));
}

/** The mean of some rows, with noise to tell it from the other new ones. */
export function rowNear(
  { shape: [, width], values }: HostTensor,
  ids: readonly number[],
  scale: number,
  random: Random,
): Float32Array {
  const mean = (column: number): number => ids.reduce((sum, id) => sum + values[id * width + column], 0) / ids.length;
  return Float32Array.from({ length: width }, (_, column) => mean(column) + scale * random.normal());
}
