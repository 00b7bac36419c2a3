// Maps each kernel to its export in ./assembly, and splits its work among the threads.
import { ACTIVATION_CODES, type Kernels, type MatmulArgs, type Operand, OPERATIONS } from '../kernels.ts';
import { addressOf } from './backend.ts';
import type { Heap } from './heap.ts';
import type { PoolMember } from './threads.ts';

type Argument = Operand | number | boolean | undefined;

/** Handing over a task costs about as much as touching this many elements. */
const TASK_ELEMENTS = 8192;
const TASKS_A_THREAD = 4;
/** Up to this many rows, a product with a weight matrix reads the weights in place. */
const FEW_ROWS = 24;

function toNumber(argument: Argument): number {
  return typeof argument === 'object' ? addressOf(argument) : Number(argument ?? 0);
}

function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

export function wasmKernels(pool: PoolMember, heap: Heap, threads: number): Kernels {
  const blockColumns = (pool.exports.BLOCK_COLUMNS as WebAssembly.Global).value as number;
  const taskCount = threads === 1 ? 1 : threads * TASKS_A_THREAD;

  /** `cost` is the elements that one item touches. */
  function run(kernel: string, items: number, cost: number, ...args: Argument[]): void {
    const grain = Math.ceil(Math.max(items / taskCount, TASK_ELEMENTS / cost));
    pool.run(kernel, items, grain > 16 ? roundUp(grain, 16) : grain, args.map(toNumber));
  }

  function multiply(a: number, { b, bias, out, m, n, k, transposeB, accumulate }: MatmulArgs): void {
    if (transposeB && m <= FEW_ROWS) {
      return run('matmulFewRows', Math.ceil(n / 4), k * m, a, b, bias, out, m, n, k, accumulate);
    }
    const columnBlocks = Math.ceil(n / blockColumns);
    // Every block of rows packs b again, so rows are split only as far as the threads need.
    const blockRows = Math.max(64, roundUp(m / Math.ceil(taskCount / columnBlocks), 4));
    const args = [a, b, bias, out, m, n, k, transposeB, accumulate, blockRows].map(toNumber);
    const blocks = columnBlocks * Math.ceil(m / blockRows);
    pool.run('matmul', blocks, threads === 1 ? blocks : 1, args);
  }

  return {
    matmul(args) {
      const { a, m, k, transposeA, sums, strideA = m } = args;
      if (!transposeA) return multiply(addressOf(a), args);
      const rows = heap.allocate(4 * m * k);
      try {
        pool.run('transpose', m, threads === 1 ? m : 32, [a, rows, sums, k, strideA].map(toNumber));
        multiply(rows, args);
      } finally {
        heap.free(rows);
      }
    },
    activate: ({ x, slope, activation }) => run('activate', x.size, 2, x, slope, ACTIVATION_CODES.indexOf(activation)),
    elementwise: ({ operation, a, b, out }) =>
      run('elementwise', out.size, 0.25, a, b, out, OPERATIONS.indexOf(operation)),
    addNorm({ rows, width, x, residual, gain, bias, out, normed, inverseStd, dropout: { rate, seed } }) {
      run('addNorm', rows, width, x, residual, gain, bias, out, normed, inverseStd, width, rate, seed);
    },
    addNormBackward({ rows, width, dy, normed, inverseStd, gain, dx, dResidual, dropout: { rate, seed } }) {
      run('addNormBackward', rows, width, dy, normed, inverseStd, gain, dx, dResidual, width, rate, seed);
    },
    normGradients({ rows, width, dy, normed, dGain, dBias }) {
      run('normGradients', width, Math.min(rows, TASK_ELEMENTS / 64), dy, normed, dGain, dBias, rows, width);
    },
    attention({
      segments,
      segmentCount,
      longestQueries,
      longestKeys,
      q,
      kv,
      keyRows,
      weights,
      out,
      heads,
      width,
      causal,
    }) {
      const cost = (longestQueries * longestKeys * width) / heads;
      run('attention', segmentCount * heads, cost, segments, q, kv, keyRows, weights, out, heads, width, causal);
    },
    attentionBackward({ segments, segmentCount, q, kv, weights, dy, dScores, dq, dkv, heads, width }) {
      const items = segmentCount * heads;
      run('attentionBackward', items, TASK_ELEMENTS, segments, q, kv, weights, dy, dScores, dq, dkv, heads, width);
    },
    gather({ table, indices, positions, positionTable, out, width, scale, dropout: { rate, seed } }) {
      run('gather', indices.size, width, table, indices, positions, positionTable, out, width, scale, rate, seed);
    },
    scatter({ dy, groups, members, out, width, scale, dropout: { rate, seed } }) {
      run('scatter', groups.size / 3, width, dy, groups, members, out, width, scale, rate, seed);
    },
    softmaxLoss({ logits, classes, labels, weights, rest, smoothing, losses }) {
      run('softmaxLoss', losses.size, classes, logits, labels, weights, rest, losses, classes, smoothing);
    },
    topK({ logits, rows, classes, open, k, picks, pickCount, out }) {
      run('topK', rows, classes, logits, picks, out, classes, open, k, pickCount);
    },
    sum({ x, squares, out }) {
      const share = Math.ceil(x.size / out.size);
      run('sum', out.size, share, x, out, x.size, share, squares);
    },
    blend: ({ x, out, squaredNorm, keep, scale, least }) =>
      run('blend', out.size, 0.25, x, out, squaredNorm, keep, scale, least),
    adam({ values, gradient, mean, variance, squaredNorm, maxNorm, beta1, beta2, rate, epsilon }) {
      run('adam', values.size, 1, values, gradient, mean, variance, squaredNorm, maxNorm, beta1, beta2, rate, epsilon);
    },
  };
}
