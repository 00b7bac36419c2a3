import * as v from 'valibot';
import { type ModelFolder, readFile, readJson } from '../model/folder.ts';
import { SentencePiece } from './sentencepiece.ts';
import type { Token } from './token.ts';
import { Vocabulary } from './vocabulary.ts';

/** Older versions of Transformers save a token as an object. */
const tokenSchema = v.union([
  v.string(),
  v.pipe(
    v.object({ content: v.string() }),
    v.transform(({ content }) => content),
  ),
]);

const tokenListSchema = v.nullish(
  v.union([
    v.array(tokenSchema),
    v.pipe(
      v.record(v.string(), tokenSchema),
      v.transform((named) => Object.values(named)),
    ),
  ]),
  [],
);

const configSchema = v.object({
  eos_token: v.nullish(tokenSchema, '</s>'),
  unk_token: v.nullish(tokenSchema, '<unk>'),
  pad_token: v.nullish(tokenSchema, '<pad>'),
  extra_special_tokens: tokenListSchema,
  additional_special_tokens: tokenListSchema,
  separate_vocabs: v.nullish(v.boolean(), false),
  clean_up_tokenization_spaces: v.nullish(v.boolean(), false),
});

// Not v.record, which leaves out the keys `constructor` and `prototype`: here they are pieces like any other.
const idsSchema = v.pipe(
  v.custom<Record<string, unknown>>((input) => typeof input === 'object' && input !== null, 'Expected an object'),
  v.transform((ids) => new Map(Object.entries(ids))),
  v.map(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))),
);

/** Gives the ids that Transformers' MarianTokenizer gives, and each token's range in the text as well. */
export class MarianTokenizer {
  readonly eos: Token;
  readonly source: Vocabulary;
  readonly target: Vocabulary;

  constructor(folder: ModelFolder) {
    const config = folder.has('tokenizer_config.json')
      ? readJson(folder, 'tokenizer_config.json', configSchema)
      : v.parse(configSchema, {});
    const { eos_token: eos, unk_token: unknown, pad_token: pad } = config;
    const settings = {
      unknown,
      special: new Set([eos, unknown, pad, ...config.extra_special_tokens, ...config.additional_special_tokens]),
      cleanUpSpaces: config.clean_up_tokenization_spaces,
    };
    const sourceIds = readJson(folder, 'vocab.json', idsSchema);
    const targetIds = config.separate_vocabs ? readJson(folder, 'target_vocab.json', idsSchema) : sourceIds;
    this.source = new Vocabulary(new SentencePiece(readFile(folder, 'source.spm')), sourceIds, settings);
    this.target = new Vocabulary(new SentencePiece(readFile(folder, 'target.spm')), targetIds, settings);
    this.eos = this.source.tag(eos);
  }
}
