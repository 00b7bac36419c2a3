// Maps each kernel to its export in ./assembly, and splits its work among the threads.
import { ACTIVATION_CODES, type Kernels, OPERATIONS } from '../kernels.ts';
import { type Argument, roundUp, tasksFor, toNumber } from './tasks.ts';
import type { PoolMember } from './threads.ts';

/** Handing over a task costs about as much as touching this many elements. */
const TASK_ELEMENTS = 8192;

export function wasmKernels(pool: PoolMember, products: Pick<Kernels, 'matmul' | 'packing'>, threads: number): Kernels {
  const taskCount = tasksFor(threads);

  /** `cost` is the elements that one item touches. */
  function run(kernel: string, items: number, cost: number, ...args: Argument[]): void {
    const grain = Math.ceil(Math.max(items / taskCount, TASK_ELEMENTS / cost));
    pool.run(kernel, items, grain > 16 ? roundUp(grain, 16) : grain, args.map(toNumber));
  }

  return {
    ...products,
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
