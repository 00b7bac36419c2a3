// An untrained Marian folder, with a vocabulary learned from the rows.
import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { ModelConfig } from '../../core/model/config.ts';
import { encodeJson, type ModelFolder } from '../../core/model/folder.ts';
import { Random } from '../../core/random.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { allTags } from '../../core/tokenizer/prompt.ts';
import { BYTE_PIECES } from '../../core/tokenizer/spm-file.ts';
import { learnPieces, spmFileOf } from '../../core/tokenizer/training/unigram.ts';
import type { Plan } from '../../core/training/plan.ts';
import { configOf, SIZES } from '../../core/training/sizes.ts';
import { initialParameters } from '../../engine/model/initialize.ts';
import { weightFiles } from '../model-files.ts';
import { vocabularyEntry } from '../terms/vocabulary-files.ts';

const [EOS, UNKNOWN, PAD] = ['</s>', '<unk>', '<pad>'];
const BEAM = 4;

export function textsIn(rows: readonly Row[], languages: readonly Language[]): string[] {
  return rows.flatMap(({ texts }) => languages.flatMap((language) => texts[language] ?? []));
}

function settingsFiles(config: ModelConfig, tags: readonly string[], dropout: number): [string, Uint8Array][] {
  const { eosId, padId, startId, positions } = config;
  const ids = { eos_token_id: eosId, forced_eos_token_id: eosId, pad_token_id: padId, decoder_start_token_id: startId };
  const stacks = (['encoder', 'decoder'] as const).flatMap((side) => [
    [`${side}_layers`, config[side].layers],
    [`${side}_attention_heads`, config[side].heads],
    [`${side}_ffn_dim`, config[side].feedForward],
  ]);
  return Object.entries({
    'config.json': {
      model_type: 'marian',
      architectures: ['MarianMTModel'],
      is_encoder_decoder: true,
      d_model: config.width,
      ...Object.fromEntries(stacks),
      activation_function: config.activation,
      scale_embedding: config.scaleEmbedding,
      share_encoder_decoder_embeddings: config.sharedEmbedding,
      tie_word_embeddings: true,
      max_position_embeddings: positions,
      vocab_size: config.sourceVocabulary,
      decoder_vocab_size: config.targetVocabulary,
      dropout,
      ...ids,
    },
    'generation_config.json': {
      ...ids,
      bad_words_ids: [[padId]],
      max_length: positions,
      num_beams: BEAM,
      renormalize_logits: true,
    },
    'tokenizer_config.json': {
      tokenizer_class: 'MarianTokenizer',
      eos_token: EOS,
      unk_token: UNKNOWN,
      pad_token: PAD,
      additional_special_tokens: tags,
      separate_vocabs: false,
      clean_up_tokenization_spaces: false,
      model_max_length: positions,
    },
  }).map(([name, settings]) => [name, encodeJson(settings)]);
}

/** One embedding serves both sides. With `characters` the target has an .spm of its own, of single characters. */
export async function newModel(
  plan: Plan,
  rows: readonly Row[],
  control: JobControl<CountProgress>,
): Promise<ModelFolder> {
  const { sources, target, characters, regimen } = plan;
  const tags = allTags(sources, target);
  const opening = [EOS, UNKNOWN, ...tags, ...BYTE_PIECES];
  const room = plan.vocabulary - opening.length - 1;
  const written = characters ? await learnPieces(textsIn(rows, [target]), { size: room / 2, characters }, control) : [];
  const read = await learnPieces(
    textsIn(rows, characters ? sources : [...sources, target]),
    { size: room - written.length },
    control,
  );
  const pieces = [...new Set([...opening, ...[...read, ...written].map(({ piece }) => piece), PAD])];
  const config = configOf(SIZES[plan.size!], pieces.length);
  const folder = new Map([
    ...settingsFiles(config, tags, regimen.dropout),
    vocabularyEntry('vocab.json', pieces),
    ['source.spm', spmFileOf(read)],
    ['target.spm', spmFileOf(characters ? written : read)],
    ['yakugo.json', encodeJson(plan.profile)],
  ]);
  return new Map([...folder, ...weightFiles(folder, initialParameters(config, new Random(regimen.seed)))]);
}
