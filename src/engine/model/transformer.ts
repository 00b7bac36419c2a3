// The Marian Transformer: post-norm layers on packed rows. Training, decoding and inspection all run these layers.
// Call its methods inside a `tidy`.
import { type Tensor, tidy } from '@tensorflow/tfjs-core';
import type { ModelConfig } from '../../core/model/config.ts';
import type { HostTensor, HostTensors } from '../../core/model/safetensors.ts';
import { type AttentionLayout, attentionLayout, packedRanges } from '../attention-layout.ts';
import type { Dropout } from '../kernels.ts';
import { type Affine, NO_DROPOUT, type Ops, type RowRange } from '../ops.ts';
import {
  affine,
  embeddingName,
  layerName,
  outputLayer,
  parameterShapes,
  POSITIONS,
  positionTable,
  type Side,
} from './parameters.ts';

export type Ids = readonly number[];
export type AttentionKind = 'encoder' | 'decoder' | 'cross';

export interface Pass {
  /** Called once for each place where dropout applies. */
  readonly dropout?: () => Dropout;
  /** Called for each attention, from the lowest layer up. */
  readonly onAttention?: (kind: AttentionKind, weights: Tensor) => void;
}

/** What the decoder reads of a batch of sources. */
export interface Memory {
  /** For each decoder layer, [source tokens, 2 · width]. */
  readonly keys: Tensor[];
  readonly ranges: readonly RowRange[];
}

export interface DecoderInput {
  readonly ids: Int32Array;
  readonly positions: Int32Array;
  readonly memory: Memory;
  readonly selfLayout: AttentionLayout;
  readonly crossLayout: AttentionLayout;
  /** Takes a layer's keys and values for these tokens, and returns the table that `selfLayout` refers to. */
  readonly withEarlierKeys?: (layer: number, kv: Tensor) => Tensor;
}

function pack(sequences: readonly Ids[]): { ids: Int32Array; positions: Int32Array } {
  return {
    ids: Int32Array.from(sequences.flat()),
    positions: Int32Array.from(sequences.flatMap((ids) => ids.map((_, position) => position))),
  };
}

export class Transformer {
  readonly ops: Ops;
  readonly output: Affine;

  constructor(
    readonly config: ModelConfig,
    parameters: HostTensors,
    createOps: (tensors: HostTensors) => Ops,
  ) {
    this.ops = createOps(new Map([...parameters, [POSITIONS, positionTable(config)]]));
    this.output = outputLayer(config);
  }

  encode(sources: readonly Ids[], pass: Pass = {}): Memory {
    const { ops, config } = this;
    const ranges = packedRanges(sources);
    const layout = attentionLayout(ranges, ranges);
    let x = this.embed('encoder', pack(sources), pass);
    for (let layer = 0; layer < config.encoder.layers; layer++) {
      const name = layerName('encoder', layer);
      x = this.advance(x, () => {
        const kv = ops.linear(x, affine(`${name}.self_attn.kv_proj`));
        return this.feedForward(this.attend(x, kv, layout, `${name}.self_attn`, 'encoder', pass), name, pass);
      });
    }
    const keys = Array.from({ length: config.decoder.layers }, (_, layer) =>
      ops.linear(x, affine(`${layerName('decoder', layer)}.encoder_attn.kv_proj`)),
    );
    return { keys, ranges };
  }

  /** [tokens, width]: for each token, the state from which the next is predicted. */
  decode(input: DecoderInput, pass: Pass = {}): Tensor {
    const { memory, selfLayout, crossLayout, withEarlierKeys = (_, kv) => kv } = input;
    let x = this.embed('decoder', input, pass);
    for (let layer = 0; layer < this.config.decoder.layers; layer++) {
      const name = layerName('decoder', layer);
      x = this.advance(x, () => {
        const kv = withEarlierKeys(layer, this.ops.linear(x, affine(`${name}.self_attn.kv_proj`)));
        const own = this.attend(x, kv, selfLayout, `${name}.self_attn`, 'decoder', pass);
        const read = this.attend(own, memory.keys[layer], crossLayout, `${name}.encoder_attn`, 'cross', pass);
        return this.feedForward(read, name, pass);
      });
    }
    return x;
  }

  /** [target tokens, width]: the state that predicts each token of known targets. */
  force(sources: readonly Ids[], targets: readonly Ids[], pass: Pass = {}): Tensor {
    const memory = this.encode(sources, pass);
    const ranges = packedRanges(targets);
    const shifted = pack(targets.map((ids) => [this.config.startId, ...ids.slice(0, -1)]));
    const selfLayout = attentionLayout(ranges, ranges, { causal: true });
    return this.decode({ ...shifted, memory, selfLayout, crossLayout: attentionLayout(ranges, memory.ranges) }, pass);
  }

  async readParameters(wanted: (name: string) => boolean = () => true): Promise<HostTensors> {
    const parameters = new Map<string, HostTensor>();
    for (const [name, shape] of parameterShapes(this.config)) {
      if (wanted(name)) parameters.set(name, { shape, values: await this.ops.readWeight(name) });
    }
    return parameters;
  }

  dispose(): void {
    this.ops.dispose();
  }

  /** Runs a layer and frees its input and temporaries. What a gradient needs, its op has saved. */
  private advance(x: Tensor, layer: () => Tensor): Tensor {
    const next = tidy(layer);
    x.dispose();
    return next;
  }

  private embed(side: Side, { ids, positions }: { ids: Int32Array; positions: Int32Array }, pass: Pass): Tensor {
    const { config } = this;
    return this.ops.embed({
      table: embeddingName(config, side),
      ids,
      scale: config.scaleEmbedding ? Math.sqrt(config.width) : 1,
      positionTable: POSITIONS,
      positions,
      dropout: pass.dropout?.() ?? NO_DROPOUT,
    });
  }

  private attend(
    x: Tensor,
    kv: Tensor,
    layout: AttentionLayout,
    name: string,
    kind: AttentionKind,
    pass: Pass,
  ): Tensor {
    const { ops } = this;
    const { heads } = kind === 'encoder' ? this.config.encoder : this.config.decoder;
    const q = ops.linear(x, affine(`${name}.q_proj`));
    pass.onAttention?.(kind, ops.attentionWeights(q, kv, layout, heads));
    const out = ops.linear(ops.attention(q, kv, layout, heads), affine(`${name}.out_proj`));
    return ops.addNorm(out, x, affine(`${name}_layer_norm`), pass.dropout?.() ?? NO_DROPOUT);
  }

  private feedForward(x: Tensor, name: string, pass: Pass): Tensor {
    const { ops } = this;
    const out = ops.linear(ops.linear(x, affine(`${name}.fc1`), this.config.activation), affine(`${name}.fc2`));
    return ops.addNorm(out, x, affine(`${name}.final_layer_norm`), pass.dropout?.() ?? NO_DROPOUT);
  }
}
