// Keeps new vocabulary pieces out of sentences that do not call for them. While only those pieces are trained, such a
// sentence's decoder states and the total of its base logits never change. So they are computed once, and a penalty on
// thousands of them costs one small matrix product.
import { type Tensor, tensor2d, tidy } from '@tensorflow/tfjs-core';
import type { Random } from '../../core/random.ts';
import { batchesOf } from '../batches.ts';
import type { Transformer } from '../model/transformer.ts';
import type { RowRange } from '../ops.ts';
import { take } from '../read.ts';
import { type Pair, tokensOf } from './loss.ts';

export interface GuardStates {
  /** [count, width] */
  readonly states: Float32Array;
  /** For each state, the log-sum-exp of the base pieces' logits. */
  readonly logTotals: Float32Array;
}

const BATCH_TOKENS = 2048;

export function joinGuardStates(parts: readonly GuardStates[]): GuardStates {
  function join(arrays: Float32Array[]): Float32Array {
    const joined = new Float32Array(arrays.reduce((length, array) => length + array.length, 0));
    arrays.reduce((offset, array) => (joined.set(array, offset), offset + array.length), 0);
    return joined;
  }
  return { states: join(parts.map((part) => part.states)), logTotals: join(parts.map((part) => part.logTotals)) };
}

/** The state before each target token. `open` is the number of base pieces. */
export async function readGuardStates(
  model: Transformer,
  pairs: readonly Pair[],
  open: number,
  pause: () => Promise<void>,
): Promise<GuardStates> {
  const parts: GuardStates[] = [];
  for (const batch of batchesOf(pairs, tokensOf, BATCH_TOKENS)) {
    await pause();
    const tensors = tidy(() => {
      const states = model.force(
        batch.map((pair) => pair.source),
        batch.map((pair) => pair.target),
      );
      return [states, model.ops.topK(states, model.output, { open, k: 1, picks: new Int32Array() })];
    });
    const [states, ranking] = await Promise.all(tensors.map(take));
    parts.push({ states, logTotals: ranking.filter((_, i) => i % 3 === 0) });
  }
  return joinGuardStates(parts);
}

export class Guard {
  private readonly states: Tensor;
  private readonly logTotals: Float32Array;

  constructor(
    private readonly model: Transformer,
    { states, logTotals }: GuardStates,
    private readonly pieces: RowRange,
  ) {
    this.states = tensor2d(states, [logTotals.length, model.config.width]);
    this.logTotals = logTotals;
  }

  /** For a sample of the states, -log(1 - p) of the pieces, weighted to add up to `weight` times their mean. */
  losses(random: Random, count: number, weight: number): Tensor {
    const { ops, output } = this.model;
    const rows = Int32Array.from({ length: count }, () => random.integer(this.logTotals.length));
    return ops.crossEntropy(ops.selectRows(this.states, rows), output, {
      classes: this.pieces,
      rest: Float32Array.from(rows, (row) => this.logTotals[row]),
      labels: new Int32Array(count).fill(-1),
      weights: new Float32Array(count).fill(weight / count),
      smoothing: 0,
    });
  }

  dispose(): void {
    this.states.dispose();
  }
}
