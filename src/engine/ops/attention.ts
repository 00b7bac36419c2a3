// Scores, mask, softmax and the sum of values, for every head, straight on packed rows: nothing is padded, split
// into heads or transposed.
import { type Tensor, tidy } from '@tensorflow/tfjs-core';
import type { AttentionLayout } from '../attention-layout.ts';
import type { AttentionArgs } from '../kernels.ts';
import { type Context, differentiable } from './context.ts';

type Attended = AttentionArgs & { weights: Tensor; out: Tensor };

function attend({ device }: Context, q: Tensor, kv: Tensor, layout: AttentionLayout, heads: number): Attended {
  const { table, segments, pairs, ...shape } = layout;
  const [weights, out] = [device.empty([heads * pairs]), device.empty(q.shape)];
  const args = {
    ...shape,
    segments: table,
    segmentCount: segments.length,
    heads,
    width: q.shape[1]!,
    q,
    kv,
    weights,
    out,
  };
  device.kernels.attention(args);
  return args;
}

export function attention(context: Context, q: Tensor, kv: Tensor, layout: AttentionLayout, heads: number): Tensor {
  const { device } = context;
  return differentiable(context, [q, kv], undefined, () => {
    const args = attend(context, q, kv, layout, heads);
    return {
      value: args.out,
      saved: [q, kv, args.weights, layout.table],
      backward(dy) {
        const [dq, dkv, dScores] = [q, kv, args.weights].map(({ shape }) => device.empty(shape));
        device.kernels.attentionBackward({ ...args, dy, dScores, dq, dkv });
        return [dq, dkv];
      },
    };
  });
}

export function attentionWeights(
  context: Context,
  q: Tensor,
  kv: Tensor,
  layout: AttentionLayout,
  heads: number,
): Tensor {
  return tidy(() => attend(context, q, kv, layout, heads).weights);
}
