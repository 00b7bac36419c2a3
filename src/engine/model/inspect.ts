import { keep, type Tensor, tidy } from '@tensorflow/tfjs-core';
import { take } from '../read.ts';
import type { AttentionKind, Ids, Transformer } from './transformer.ts';

/** For each kind of attention and each layer, [heads, queries, keys]. */
export async function readAttention(
  model: Transformer,
  source: Ids,
  target: Ids,
): Promise<Record<AttentionKind, Float32Array[]>> {
  const found: Record<AttentionKind, Tensor[]> = { encoder: [], decoder: [], cross: [] };
  const onAttention = (kind: AttentionKind, weights: Tensor): void => void found[kind].push(keep(weights));
  model.ops.exactly(() => tidy(() => void model.force([source], [target], { onAttention })));
  const [encoder, decoder, cross] = await Promise.all(
    [found.encoder, found.decoder, found.cross].map((layers) => Promise.all(layers.map(take))),
  );
  return { encoder, decoder, cross };
}
