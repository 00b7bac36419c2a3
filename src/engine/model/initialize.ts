import type { ModelConfig } from '../../core/model/config.ts';
import { type HostTensor, type HostTensors, sizeOf } from '../../core/model/safetensors.ts';
import type { Random } from '../../core/random.ts';
import { embeddingName, parameterShapes } from './parameters.ts';

const STANDARD_DEVIATION = 0.02;

/** Untrained weights, as Transformers draws them: normal matrices, unit gains, zero biases and a zero `<pad>`. */
export function initialParameters(config: ModelConfig, random: Random): HostTensors {
  const parameters = new Map<string, HostTensor>();
  for (const [name, shape] of parameterShapes(config)) {
    const values = new Float32Array(sizeOf(shape));
    if (shape.length === 2) for (let i = 0; i < values.length; i++) values[i] = STANDARD_DEVIATION * random.normal();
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
