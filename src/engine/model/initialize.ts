import type { ModelConfig } from '../../core/model/config.ts';
import { type HostTensor, type HostTensors, sizeOf } from '../../core/model/safetensors.ts';
import type { Random } from '../../core/random.ts';
import { embeddingName, parameterShapes } from './parameters.ts';

/** Transformers' 0.02 is the same at any width, and leaves a narrow model's tokens too faint beside their positions. */
const GAIN = 0.8;

/** Untrained weights: normal matrices scaled to their inputs' width, unit gains, zero biases and a zero `<pad>`. */
export function initialParameters(config: ModelConfig, random: Random): HostTensors {
  const parameters = new Map<string, HostTensor>();
  for (const [name, shape] of parameterShapes(config)) {
    const values = new Float32Array(sizeOf(shape));
    const deviation = GAIN / Math.sqrt(shape[1]);
    if (shape.length === 2) for (let i = 0; i < values.length; i++) values[i] = deviation * random.normal();
    if (name.endsWith('layer_norm.weight')) values.fill(1);
    parameters.set(name, { shape, values });
  }
  for (const side of ['encoder', 'decoder'] as const) {
    parameters
      .get(embeddingName(config, side))!
      .values.fill(0, config.padId * config.width, (config.padId + 1) * config.width);
  }
  return parameters;
}
