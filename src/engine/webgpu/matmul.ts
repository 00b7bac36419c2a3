// Cuts a product into enough workgroups to fill a large GPU.
import type { Tensor } from '@tensorflow/tfjs-core';
import type { MatmulArgs } from '../kernels.ts';
import type { Commands } from './commands.ts';
import fewRows from './shaders/matmul-few-rows.wgsl?raw';
import join from './shaders/matmul-join.wgsl?raw';
import tiled from './shaders/matmul.wgsl?raw';

const FEW_ROWS = 8;
/** A shorter product gains nothing from float16. */
const SHORTEST_HALF = 64;
const TILE = { small: 64, large: 128 };
const WORKGROUPS = { wanted: 256, fewestLarge: 100 };
/** Splitting k costs a second dispatch, which only a long product repays. */
const SPLIT = { shortestK: 1024, shortestShare: 128 };

export interface ProductDevice {
  readonly commands: Commands;
  readonly hasHalf: boolean;
  readonly empty: (size: number) => Tensor;
}

/** A weight's gradient is a small result of a long sum, so its workgroups come from splitting k. */
function gridOf({ m, n, k }: MatmulArgs, tile: number): [columns: number, rows: number, parts: number] {
  const [columns, rows] = [Math.ceil(n / tile), Math.ceil(m / tile)];
  const most = k < SPLIT.shortestK ? 1 : k / SPLIT.shortestShare;
  return [columns, rows, Math.max(1, Math.floor(Math.min(most, WORKGROUPS.wanted / (columns * rows))))];
}

export function matmul({ commands, hasHalf, empty }: ProductDevice, args: MatmulArgs): void {
  const { a, b, bias, out, sums, m, n, k, strideA = m, transposeA, transposeB, accumulate, rough } = args;
  const forward = transposeB && !transposeA;
  if (forward && m <= FEW_ROWS) {
    const launch = { read: { a, b, bias }, write: { out }, integers: { n, k }, switches: { accumulate } };
    return commands.dispatch(fewRows, launch, [Math.ceil(n / 16), m]);
  }

  const large = gridOf(args, TILE.large).reduce((count, side) => count * side) >= WORKGROUPS.fewestLarge;
  const grid = gridOf(args, large ? TILE.large : TILE.small);
  const parts = grid[2];
  const integers = { m, n, k, strideA, share: 16 * Math.ceil(k / parts / 16) };
  // Activations and weights fit float16's range. Gradients, in the other two products, would underflow.
  const half = hasHalf && rough && forward && k >= SHORTEST_HALF;
  const split = parts > 1;
  const switches = { transposeA, transposeB, accumulate: accumulate && !split, half, large, split };
  if (!split) return commands.dispatch(tiled, { read: { a, b, bias }, write: { out, sums }, integers, switches }, grid);

  const [partOuts, partSums] = [empty(parts * m * n), sums && empty(parts * m)];
  const operands = { read: { a, b, bias: undefined }, write: { out: partOuts, sums: partSums } };
  commands.dispatch(tiled, { ...operands, integers, switches }, grid);
  commands.dispatch(
    join,
    { read: { partOuts, partSums, bias }, write: { out, sums }, integers: { m, n, parts }, switches: { accumulate } },
    [Math.ceil((m * n) / 256)],
  );
  partOuts.dispose();
  partSums?.dispose();
}
