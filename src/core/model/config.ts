// config.json and generation_config.json, with Transformers' defaults for what they leave out.
import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { type ModelFolder, readJson } from './folder.ts';

export type Activation = 'relu' | 'swish' | 'gelu';

export interface StackConfig {
  readonly layers: number;
  readonly heads: number;
  readonly feedForward: number;
}

export interface ModelConfig {
  readonly width: number;
  readonly encoder: StackConfig;
  readonly decoder: StackConfig;
  readonly activation: Activation;
  readonly scaleEmbedding: boolean;
  readonly sharedEmbedding: boolean;
  readonly positions: number;
  readonly sourceVocabulary: number;
  readonly targetVocabulary: number;
  readonly eosId: number;
  readonly padId: number;
  readonly startId: number;
}

export interface GenerationConfig {
  readonly beam: number;
  /** Counts the start token, as Transformers does. */
  readonly maxLength: number;
  readonly forceEos: boolean;
  readonly lengthPenalty: number;
  readonly earlyStopping: boolean;
  /** Whether probabilities are shared among the allowed pieces only. */
  readonly renormalize: boolean;
}

const id = v.pipe(v.number(), v.integer(), v.minValue(0));
const count = v.pipe(id, v.minValue(1));

const architectureSchema = v.object({ model_type: v.string() });

const configSchema = v.object({
  d_model: count,
  encoder_layers: count,
  decoder_layers: count,
  encoder_attention_heads: count,
  decoder_attention_heads: count,
  encoder_ffn_dim: count,
  decoder_ffn_dim: count,
  activation_function: v.optional(v.picklist(['relu', 'swish', 'silu', 'gelu']), 'gelu'),
  scale_embedding: v.optional(v.boolean(), false),
  share_encoder_decoder_embeddings: v.optional(v.boolean(), true),
  tie_word_embeddings: v.optional(v.boolean(), true),
  max_position_embeddings: v.optional(count, 1024),
  vocab_size: count,
  decoder_vocab_size: v.nullish(count),
  eos_token_id: v.optional(id, 0),
  pad_token_id: id,
  decoder_start_token_id: id,
});

const generationSchema = v.object({
  num_beams: v.nullish(count, 1),
  max_length: v.nullish(count, 512),
  forced_eos_token_id: v.nullish(id),
  length_penalty: v.nullish(v.number(), 1),
  early_stopping: v.nullish(v.boolean(), false),
  renormalize_logits: v.nullish(v.boolean(), false),
});

export function readConfig(folder: ModelFolder): ModelConfig {
  const { model_type: architecture } = readJson(folder, 'config.json', architectureSchema);
  if (architecture !== 'marian') throw new UserError(`This is a "${architecture}" model. Yakugo opens Marian models.`);
  const json = readJson(folder, 'config.json', configSchema);
  if (!json.tie_word_embeddings) {
    throw new UserError("This model's output layer is not tied to its embedding, which Yakugo does not support.");
  }
  const stack = (side: 'encoder' | 'decoder'): StackConfig => {
    const heads = json[`${side}_attention_heads`];
    if (json.d_model % heads !== 0) throw new UserError(`The model's d_model is not a multiple of its ${side} heads.`);
    return { layers: json[`${side}_layers`], heads, feedForward: json[`${side}_ffn_dim`] };
  };
  const shared = json.share_encoder_decoder_embeddings;
  return {
    width: json.d_model,
    encoder: stack('encoder'),
    decoder: stack('decoder'),
    activation: json.activation_function === 'silu' ? 'swish' : json.activation_function,
    scaleEmbedding: json.scale_embedding,
    sharedEmbedding: shared,
    positions: json.max_position_embeddings,
    sourceVocabulary: json.vocab_size,
    targetVocabulary: shared ? json.vocab_size : (json.decoder_vocab_size ?? json.vocab_size),
    eosId: json.eos_token_id,
    padId: json.pad_token_id,
    startId: json.decoder_start_token_id,
  };
}

export function checkVocabularies(config: ModelConfig, sizes: Record<'source' | 'target', { size: number }>): void {
  if (sizes.source.size > config.sourceVocabulary || sizes.target.size > config.targetVocabulary) {
    throw new UserError("The model's vocabulary has more pieces than its weights have rows.");
  }
}

/** Older models keep these settings in config.json. */
export function readGenerationConfig(folder: ModelFolder): GenerationConfig {
  const name = folder.has('generation_config.json') ? 'generation_config.json' : 'config.json';
  const json = readJson(folder, name, generationSchema);
  return {
    beam: json.num_beams,
    maxLength: json.max_length,
    forceEos: typeof json.forced_eos_token_id === 'number',
    lengthPenalty: json.length_penalty,
    earlyStopping: json.early_stopping,
    renormalize: json.renormalize_logits,
  };
}
