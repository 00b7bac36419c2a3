import { type Tensor, tidy } from '@tensorflow/tfjs-core';
import { packedRanges } from '../attention-layout.ts';
import { batchesOf } from '../batches.ts';
import type { Ids, Pass, Transformer } from '../model/transformer.ts';
import { take } from '../read.ts';

export interface Pair {
  readonly source: Ids;
  /** Ends in `</s>`. */
  readonly target: Ids;
}

export interface Example extends Pair {
  /** Each target token's weight in the loss. At least one is above zero. */
  readonly weights: readonly number[];
}

export function tokensOf({ source, target }: Pair): number {
  return source.length + target.length;
}

export function totalWeight(examples: readonly Example[]): number {
  return examples.flatMap((example) => example.weights).reduce((sum, weight) => sum + weight, 0);
}

/**
 * The loss of each token whose weight is not zero, times its weight and `scale`. The decoder stops at an example's
 * last such token, and no logits are made for the others. Call it inside a `tidy`.
 */
export function tokenLosses(
  model: Transformer,
  examples: readonly Example[],
  { smoothing, scale }: { smoothing: number; scale: number },
  pass?: Pass,
): Tensor {
  const targets = examples.map(({ target, weights }) => target.slice(0, weights.findLastIndex(Boolean) + 1));
  const states = model.force(
    examples.map((example) => example.source),
    targets,
    pass,
  );
  const labels = targets.flat();
  const weights = examples.flatMap((example, i) => example.weights.slice(0, targets[i].length));
  const rows = Int32Array.from(weights.keys()).filter((row) => weights[row] > 0);
  return model.ops.crossEntropy(
    rows.length < labels.length ? model.ops.selectRows(states, rows) : states,
    model.output,
    {
      labels: rows.map((row) => labels[row]),
      weights: Float32Array.from(rows, (row) => weights[row] * scale),
      smoothing,
    },
  );
}

const MEASURED_TOKENS = 2048;

/** For each pair, the negative log-probability of each target token among the first `open` pieces. No gradient. */
export async function measureLosses(model: Transformer, pairs: readonly Pair[], open: number): Promise<Float32Array[]> {
  const results: Float32Array[] = [];
  for (const batch of batchesOf(pairs, tokensOf, MEASURED_TOKENS)) {
    const targets = batch.map((pair) => pair.target);
    const labels = Int32Array.from(targets.flat());
    const scored = {
      labels,
      weights: new Float32Array(labels.length).fill(1),
      smoothing: 0,
      classes: { first: 0, count: open },
    };
    const losses = await take(
      tidy(() =>
        model.ops.crossEntropy(
          model.force(
            batch.map((pair) => pair.source),
            targets,
          ),
          model.output,
          scored,
        ),
      ),
    );
    results.push(...packedRanges(targets).map(({ first, count }) => losses.subarray(first, first + count)));
  }
  return results;
}
