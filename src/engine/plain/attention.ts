// Attention as a general framework does it: pad to a batch, split the heads, and mask.
import * as tf from '@tensorflow/tfjs';
import type { AttentionLayout } from '../attention-layout.ts';
import type { RowRange } from '../ops.ts';

/** Picks rows, at no cost when they are all the rows in order. */
function pick(x: tf.Tensor, rows: number[]): tf.Tensor {
  return rows.length === x.shape[0] && rows.every((row, i) => row === i) ? x : tf.gather(x, rows);
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** [rows, width] to [B, H, longest, width / H]. Padding repeats a sentence's last row. */
function toHeads(x: tf.Tensor, ranges: RowRange[], longest: number, heads: number): tf.Tensor {
  const rows = ranges.flatMap(({ first, count }) => upTo(longest).map((i) => first + Math.min(i, count - 1)));
  return tf.transpose(tf.reshape(pick(x, rows), [ranges.length, longest, heads, -1]), [0, 2, 1, 3]);
}

/** The weights [B, H, Q, K], and the values [B, H, K, width / H] that they weigh. */
function weigh(q: tf.Tensor, kv: tf.Tensor, layout: AttentionLayout, heads: number): [tf.Tensor, tf.Tensor] {
  const { segments, causal, keyRows, longestQueries, longestKeys } = layout;
  const queries = toHeads(
    q,
    segments.map((segment) => segment.queries),
    longestQueries,
    heads,
  );
  const [keys, values] = tf.split(keyRows ? tf.gather(kv, keyRows) : kv, 2, 1).map((half) =>
    toHeads(
      half,
      segments.map((segment) => segment.keys),
      longestKeys,
      heads,
    ),
  );
  const mask = new Float32Array(segments.length * longestQueries * longestKeys).fill(-1e9);
  for (const [i, segment] of segments.entries()) {
    for (let query = 0; query < longestQueries; query++) {
      const hidden = causal ? Math.max(0, segment.queries.count - 1 - query) : 0;
      const start = (i * longestQueries + query) * longestKeys;
      mask.fill(0, start, start + segment.keys.count - hidden);
    }
  }
  const scores = tf.mul(tf.matMul(queries, keys, false, true), queries.shape[3]! ** -0.5);
  return [tf.softmax(tf.add(scores, tf.tensor(mask, [segments.length, 1, longestQueries, longestKeys]))), values];
}

export function attention(q: tf.Tensor, kv: tf.Tensor, layout: AttentionLayout, heads: number): tf.Tensor {
  const [weights, values] = weigh(q, kv, layout, heads);
  const padded = tf.reshape(tf.transpose(tf.matMul(weights, values), [0, 2, 1, 3]), [-1, q.shape[1]!]);
  const rows = layout.segments.flatMap(({ queries }, i) =>
    upTo(queries.count).map((j) => i * layout.longestQueries + j),
  );
  return pick(padded, rows);
}

export function attentionWeights(q: tf.Tensor, kv: tf.Tensor, layout: AttentionLayout, heads: number): tf.Tensor {
  const [weights] = weigh(q, kv, layout, heads);
  return tf.concat(
    layout.segments.map(({ queries, keys }, i) =>
      tf.reshape(tf.slice(weights, [i, 0, 0, 0], [1, heads, queries.count, keys.count]), [-1]),
    ),
  );
}
