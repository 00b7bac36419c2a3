import type { Tensor } from '@tensorflow/tfjs-core';
import type { Ids, Pass, Transformer } from '../model/transformer.ts';

export interface Example {
  readonly source: Ids;
  /** Ends in `</s>`. */
  readonly target: Ids;
  /** Each target token's weight in the loss. At least one is above zero. */
  readonly weights: readonly number[];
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
