// Chooses a matrix product's kernel by its shape and precision, and cuts it into blocks for the threads.
import type { Kernels, MatmulArgs, Operand } from '../kernels.ts';
import { addressOf } from './backend.ts';
import type { Heap } from './heap.ts';
import { roundUp, tasksFor, toNumber } from './tasks.ts';
import type { PoolMember } from './threads.ts';

/** Up to this many rows, a float product with a weight matrix reads the weights in place. */
const FEW_ROWS = 24;
/** A shorter dot product spends longer on its scales than it saves. */
const SHORTEST_NARROW = 64;
const PANEL_LINES = 16;
/** A block's share of b stays in the second-level cache while the rows of a pass by. */
const BLOCK_ELEMENTS = 2 ** 16;
/** Handing over a task costs about as much as packing this many elements, or as this many multiplications. */
const TASK = { packed: 8192, multiplied: 32_768 };

export function products(
  pool: PoolMember,
  heap: Heap,
  threads: number,
  { integers, wide }: { integers: boolean; wide?: boolean },
): Pick<Kernels, 'matmul' | 'packing'> {
  const blockColumns = (pool.exports.BLOCK_COLUMNS as WebAssembly.Global).value as number;
  const panelSize = pool.exports.panelSize as (k: number) => number;
  const taskCount = tasksFor(threads);
  const panelsOf = (lines: number): number => Math.ceil(lines / PANEL_LINES);
  const narrows = (k: number): boolean => integers && k >= SHORTEST_NARROW;

  function withTemporary(elements: number, work: (address: number) => void): void {
    const address = heap.allocate(4 * elements);
    try {
      work(address);
    } finally {
      heap.free(address);
    }
  }

  /** `a` is the address of [m, k]. */
  function multiplyFloats(a: number, { b, bias, out, m, n, k, transposeB, accumulate }: MatmulArgs): void {
    if (transposeB && m <= FEW_ROWS) {
      const items = Math.ceil(n / 4);
      const grain = Math.ceil(Math.max(items / taskCount, TASK.multiplied / (4 * k * m)));
      return pool.run('matmulFewRows', items, grain, [a, b, bias, out, m, n, k, accumulate].map(toNumber));
    }
    const columnBlocks = Math.ceil(n / blockColumns);
    // Every block of rows packs b again, so rows are split only as far as the threads need.
    const blockRows = Math.max(64, roundUp(m / Math.ceil(taskCount / columnBlocks), 4));
    const args = [a, b, bias, out, m, n, k, transposeB, accumulate, blockRows].map(toNumber);
    const blocks = columnBlocks * Math.ceil(m / blockRows);
    pool.run('matmul', blocks, threads === 1 ? blocks : 1, args);
  }

  /** `source` is [lines, k] or, with `stride`, [k, stride]. */
  function pack(source: Operand, out: number, lines: number, k: number, stride?: number, sums?: Operand): void {
    const panels = panelsOf(lines);
    const grain = Math.ceil(Math.max(panels / taskCount, TASK.packed / (PANEL_LINES * k)));
    const args = [addressOf(source), out, toNumber(sums), lines, k, stride ? 1 : k, stride ?? 1];
    pool.run('narrowPack', panels, grain, args);
  }

  function multiplyPacked(a: number, b: number, { bias, out, m, n, k, accumulate }: MatmulArgs): void {
    const [rows, columns] = [panelsOf(m), panelsOf(n)];
    const tasks = Math.min(2 * taskCount, Math.ceil((m * n * k) / TASK.multiplied));
    const across = Math.ceil(Math.min(columns / tasks, BLOCK_ELEMENTS / panelSize(k)));
    const columnBlocks = Math.ceil(columns / across);
    const down = Math.ceil(rows / Math.ceil(tasks / columnBlocks));
    const blocks = columnBlocks * Math.ceil(rows / down);
    const args = [a, b, toNumber(bias), addressOf(out), m, n, k, toNumber(accumulate), down, across, toNumber(wide)];
    pool.run('narrowMatmul', blocks, threads === 1 ? blocks : 1, args);
  }

  function multiplyIntegers(args: MatmulArgs): void {
    const { a, b, packedB, m, n, k, transposeA, transposeB, sums, strideA = m } = args;
    const sizeOfA = panelsOf(m) * panelSize(k);
    withTemporary(sizeOfA + (packedB ? 0 : panelsOf(n) * panelSize(k)), (left) => {
      const right = packedB ? addressOf(packedB) : left + 4 * sizeOfA;
      pack(a, left, m, k, transposeA ? strideA : undefined, sums);
      if (!packedB) pack(b, right, n, k, transposeB ? undefined : n);
      multiplyPacked(left, right, args);
    });
  }

  return {
    matmul(args) {
      const { a, m, n, k, transposeA, sums, strideA = m, rough, packedB } = args;
      // Packing an operand pays only if enough of the other's lines use it.
      if (packedB || (rough && narrows(k) && Math.min(m, n) > FEW_ROWS)) return multiplyIntegers(args);
      if (!transposeA) return multiplyFloats(addressOf(a), args);
      withTemporary(m * k, (rows) => {
        pool.run('transpose', m, threads === 1 ? m : 32, [a, rows, sums, k, strideA].map(toNumber));
        multiplyFloats(rows, args);
      });
    },
    packing: {
      size: (n, k) => (narrows(k) ? panelsOf(n) * panelSize(k) : 0),
      pack: ({ b, n, k, out }) => pack(b, addressOf(out), n, k),
    },
  };
}
