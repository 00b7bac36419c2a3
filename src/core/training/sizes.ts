import type { ModelConfig } from '../model/config.ts';
import type { Regimen, SizeName } from './contract.ts';

type Defaults = Pick<Regimen, 'epochs' | 'minutes' | 'optimizer' | 'warmup' | 'batchTokens' | 'dropout'> & {
  readonly learningRates: Readonly<Record<Regimen['optimizer'], number>>;
};

export interface Size extends Defaults {
  readonly layers: readonly [encoder: number, decoder: number];
  readonly width: number;
  readonly feedForward: number;
  readonly heads: number;
  readonly vocabulary: number;
}

const MUON = { optimizer: 'muon', warmup: 40 } as const;

/** `small` is the built-in model's shape. The paper states no vocabulary, batch or warm-up. */
export const SIZES: Readonly<Record<SizeName, Size>> = {
  tiny: {
    layers: [2, 1],
    width: 128,
    feedForward: 256,
    heads: 4,
    vocabulary: 4000,
    ...MUON,
    learningRates: { muon: 0.012, adam: 0.002 },
    batchTokens: 1024,
    dropout: 0.05,
    minutes: 2,
  },
  small: {
    layers: [4, 2],
    width: 256,
    feedForward: 1024,
    heads: 4,
    vocabulary: 10_000,
    ...MUON,
    learningRates: { muon: 0.004, adam: 0.001 },
    batchTokens: 2560,
    dropout: 0.1,
    epochs: 10,
  },
  medium: {
    layers: [6, 3],
    width: 256,
    feedForward: 1024,
    heads: 4,
    vocabulary: 16_000,
    ...MUON,
    learningRates: { muon: 0.003, adam: 7e-4 },
    warmup: 200,
    batchTokens: 4096,
    dropout: 0.1,
    epochs: 10,
  },
  paper: {
    layers: [6, 6],
    width: 512,
    feedForward: 1024,
    heads: 4,
    vocabulary: 32_000,
    optimizer: 'adam',
    warmup: 4000,
    learningRates: { muon: 0.001, adam: 3e-4 },
    batchTokens: 4096,
    dropout: 0.3,
    epochs: 50,
  },
};

export const ADAPTING: Defaults = {
  optimizer: 'adam',
  learningRates: { muon: 4e-4, adam: 2e-4 },
  warmup: 100,
  batchTokens: 1024,
  dropout: 0.1,
  epochs: 3,
};
/** New rows of the embedding have further to go than trained ones. */
export const ADDING_A_LANGUAGE: Defaults = { ...ADAPTING, learningRates: { muon: 0.001, adam: 5e-4 }, epochs: 5 };
export const ADDED_PIECES = 4000;
/** Bytes and tags take some 270 pieces. */
export const SMALLEST_VOCABULARY = 400;
const POSITIONS = 512;

/** `<pad>` is the last piece. */
export function configOf({ layers, width, feedForward, heads }: Size, vocabulary: number): ModelConfig {
  return {
    width,
    encoder: { layers: layers[0], heads, feedForward },
    decoder: { layers: layers[1], heads, feedForward },
    activation: 'swish',
    scaleEmbedding: true,
    sharedEmbedding: true,
    positions: POSITIONS,
    sourceVocabulary: vocabulary,
    targetVocabulary: vocabulary,
    eosId: 0,
    padId: vocabulary - 1,
    startId: vocabulary - 1,
  };
}
