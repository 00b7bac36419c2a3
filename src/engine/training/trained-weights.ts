// Which weights ordinary fine-tuning trains. Each one costs four times its size: itself, a gradient and two moments.
import type { ModelConfig } from '../../core/model/config.ts';
import { sizeOf } from '../../core/model/safetensors.ts';
import { embeddingName, layerName, outputLayer, parameterShapes } from '../model/parameters.ts';
import type { RowRange } from '../ops.ts';

/** A model up to this size is trained whole, in about 400 MB. */
const SMALL_MODEL = 25e6;
/** A larger one has this many parameters trained at most, but a whole layer at least. */
const LARGE_MODEL_BUDGET = 10e6;

/** All weights but the row of `<pad>`, which starts the decoder and which CTranslate2 assumes to be zero. */
export function allWeights(config: ModelConfig): Map<string, RowRange> {
  const byPiece = [embeddingName(config, 'encoder'), ...Object.values(outputLayer(config))];
  return new Map(
    Array.from(parameterShapes(config), ([name, [rows]]) => {
      const endsInPad = byPiece.includes(name) && config.padId === rows - 1;
      return [name, { first: 0, count: endsInPad ? rows - 1 : rows }];
    }),
  );
}

/** The last `count` pieces of each embedding, before `<pad>` if that ends it, and their output biases. */
export function lastPieces(config: ModelConfig, count: number): Map<string, RowRange> {
  const all = allWeights(config);
  const names = count > 0 ? [embeddingName(config, 'encoder'), ...Object.values(outputLayer(config))] : [];
  return new Map(names.map((name) => [name, { first: all.get(name)!.count - count, count }]));
}

/** The decoder's top layers, which also spares the backward pass everything below them. */
export function topLayers(config: ModelConfig, budget: number): Map<string, RowRange> {
  const shapes = [...parameterShapes(config)];
  const inLayer = (layer: number): typeof shapes =>
    shapes.filter(([name]) => name.startsWith(`${layerName('decoder', layer)}.`));
  const layerSize = inLayer(0).reduce((size, [, shape]) => size + sizeOf(shape), 0);
  const { layers } = config.decoder;
  const trained = Array.from({ length: Math.min(layers, Math.max(1, Math.floor(budget / layerSize))) }, (_, i) =>
    inLayer(layers - 1 - i),
  );
  return new Map(trained.flat().map(([name, [count]]) => [name, { first: 0, count }]));
}

/** `newPieces` at the vocabulary's end have no meaning yet, so they are trained in any case. */
export function chooseWeights(
  config: ModelConfig,
  newPieces: number,
): { trained: Map<string, RowRange>; whole: boolean } {
  const whole = parameterCount(config) <= SMALL_MODEL;
  return {
    whole,
    trained: whole
      ? allWeights(config)
      : new Map([...topLayers(config, LARGE_MODEL_BUDGET), ...lastPieces(config, newPieces)]),
  };
}

export function parameterCount(config: ModelConfig): number {
  return [...parameterShapes(config).values()].reduce((count, shape) => count + sizeOf(shape), 0);
}
