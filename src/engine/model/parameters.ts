// The model's weights by name. Names are Transformers', except that each attention's k_proj and v_proj are stacked
// into one kv_proj, and that the position table is computed.
import { UserError } from '../../core/errors.ts';
import type { ModelConfig } from '../../core/model/config.ts';
import { type HostTensor, type HostTensors, sizeOf } from '../../core/model/safetensors.ts';
import type { Affine } from '../ops.ts';

export type Side = 'encoder' | 'decoder';

export const POSITIONS = 'positions';
const OUTPUT_BIAS = 'final_logits_bias';
const SHARED_EMBEDDING = 'model.shared.weight';

export function affine(prefix: string): Affine {
  return { weight: `${prefix}.weight`, bias: `${prefix}.bias` };
}

export function layerName(side: Side, layer: number): string {
  return `model.${side}.layers.${layer}`;
}

export function embeddingName(config: ModelConfig, side: Side): string {
  return config.sharedEmbedding ? SHARED_EMBEDDING : `model.${side}.embed_tokens.weight`;
}

export function outputLayer(config: ModelConfig): Affine {
  return { weight: embeddingName(config, 'decoder'), bias: OUTPUT_BIAS };
}

/** Every weight that is learned. */
export function parameterShapes(config: ModelConfig): Map<string, number[]> {
  const { width } = config;
  const shapes = new Map([
    [embeddingName(config, 'encoder'), [config.sourceVocabulary, width]],
    [embeddingName(config, 'decoder'), [config.targetVocabulary, width]],
    [OUTPUT_BIAS, [config.targetVocabulary]],
  ]);
  const add = (prefix: string, ...shape: number[]): void => {
    shapes.set(affine(prefix).weight, shape).set(affine(prefix).bias, [shape[0]]);
  };
  for (const side of ['encoder', 'decoder'] as const) {
    const { layers, feedForward } = config[side];
    for (let layer = 0; layer < layers; layer++) {
      const name = layerName(side, layer);
      for (const block of side === 'encoder' ? ['self_attn'] : ['self_attn', 'encoder_attn']) {
        add(`${name}.${block}.q_proj`, width, width);
        add(`${name}.${block}.kv_proj`, 2 * width, width);
        add(`${name}.${block}.out_proj`, width, width);
        add(`${name}.${block}_layer_norm`, width);
      }
      add(`${name}.fc1`, feedForward, width);
      add(`${name}.fc2`, width, feedForward);
      add(`${name}.final_layer_norm`, width);
    }
  }
  return shapes;
}

/** Sines in the first half of each row, and cosines in the second. */
export function positionTable({ positions, width }: ModelConfig): HostTensor {
  const values = new Float32Array(positions * width);
  const sines = Math.ceil(width / 2);
  for (let column = 0; column < width; column++) {
    const wave = column < sines ? Math.sin : Math.cos;
    const frequency = 10_000 ** ((-2 * (column % sines)) / width);
    for (let position = 0; position < positions; position++)
      values[position * width + column] = wave(position * frequency);
  }
  return { shape: [positions, width], values };
}

/** The tensors of a checkpoint that make up a weight, in order. */
function checkpointParts(name: string, shape: readonly number[]): { name: string; shape: readonly number[] }[] {
  if (name === OUTPUT_BIAS) return [{ name, shape: [1, ...shape] }];
  if (!name.includes('kv_proj')) return [{ name, shape }];
  return ['k_proj', 'v_proj'].map((half) => ({
    name: name.replace('kv_proj', half),
    shape: shape.with(0, shape[0] / 2),
  }));
}

/** A tied embedding is saved under any one of its names. `lm_head` is the last resort, since some files have it wrong. */
const TIED_NAMES: Readonly<Record<string, readonly string[]>> = {
  [SHARED_EMBEDDING]: ['model.encoder.embed_tokens.weight', 'model.decoder.embed_tokens.weight', 'lm_head.weight'],
  'model.decoder.embed_tokens.weight': ['lm_head.weight'],
};

/** The tensors that a model of this configuration needs, each once and under its usual name. */
export function neededTensors<Tensor extends Pick<HostTensor, 'shape'>>(
  config: ModelConfig,
  checkpoint: ReadonlyMap<string, Tensor>,
): Map<string, Tensor> {
  const parts = [...parameterShapes(config)].flatMap(([name, shape]) => checkpointParts(name, shape));
  return new Map(
    parts.map(({ name, shape }) => {
      const found = [name, ...(TIED_NAMES[name] ?? [])].map((saved) => checkpoint.get(saved)).find(Boolean);
      if (!found) throw new UserError(`The model's weights lack ${name}.`);
      if (found.shape.join() !== shape.join()) {
        throw new UserError(`${name} is ${found.shape.join('×')}, but config.json asks for ${shape.join('×')}.`);
      }
      return [name, found];
    }),
  );
}

export function fromCheckpoint(config: ModelConfig, checkpoint: HostTensors): HostTensors {
  const tensors = neededTensors(config, checkpoint);
  const parameters = new Map<string, HostTensor>();
  for (const [name, shape] of parameterShapes(config)) {
    const parts = checkpointParts(name, shape).map((part) => tensors.get(part.name)!.values);
    const values = parts.length === 1 ? parts[0] : new Float32Array(sizeOf(shape));
    if (parts.length > 1) parts.forEach((part, i) => values.set(part, i * part.length));
    parameters.set(name, { shape, values });
  }
  return parameters;
}

export function toCheckpoint(parameters: HostTensors): HostTensors {
  const checkpoint = new Map<string, HostTensor>();
  for (const [name, { shape, values }] of parameters) {
    for (const [i, part] of checkpointParts(name, shape).entries()) {
      const size = sizeOf(part.shape);
      checkpoint.set(part.name, { shape: part.shape, values: values.subarray(i * size, (i + 1) * size) });
    }
  }
  return checkpoint;
}
