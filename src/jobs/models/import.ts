// Turns a Marian model in any of its forms into the one that the rest of Yakugo knows: model.safetensors and a
// yakugo.json. Whatever can be refused from the small files is, before the weights are fetched.
import { UserError } from '../../core/errors.ts';
import { licenceOf, readCard } from '../../core/model/card.ts';
import { checkVocabularies, type ModelConfig, readConfig, readGenerationConfig } from '../../core/model/config.ts';
import type { Languages } from '../../core/model/contract.ts';
import { encodeJson, type ModelFolder, readFile } from '../../core/model/folder.ts';
import { readProfile } from '../../core/model/profile.ts';
import { listPytorch } from '../../core/model/pytorch.ts';
import { isFloat, listSafetensors, packSafetensors } from '../../core/model/safetensors.ts';
import { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';
import { neededTensors } from '../../engine/model/parameters.ts';
import { unmergeTerms } from '../terms/merge.ts';
import { findLanguages } from './languages.ts';
import { type ModelSource, smallFilesOf, weightFileOf } from './source.ts';

export type Imported = { readonly name: string; readonly folder: ModelFolder } | { readonly unknown: Languages };

const OTHER_FORMATS: readonly [name: string, path: RegExp][] = [
  ['ONNX', /\.onnx$/],
  ['CTranslate2', /^model\.bin$/],
  ['TensorFlow', /^tf_model\.h5$/],
  ['Flax', /^flax_model\.msgpack$/],
  ['GGUF', /\.gguf$/],
  ['Marian NMT (.npz)', /\.npz$/],
];
const SHARD_INDEX = /^(model\.safetensors|pytorch_model\.bin)\.index\.json$/;
const NEEDED_WEIGHTS = 'model.safetensors or pytorch_model.bin';

/** The most telling fault first: a T5 model should hear that it is not Marian, not that it lacks source.spm. */
async function checkContents(source: ModelSource): Promise<{ config: ModelConfig; weights: string }> {
  const { paths, origin } = source;
  const weights = weightFileOf(paths);
  const isSharded = paths.some((path) => SHARD_INDEX.test(path));
  const [format] = OTHER_FORMATS.find(([, pattern]) => paths.some((path) => pattern.test(path))) ?? [];
  if (!weights && !isSharded && format) {
    throw new UserError(
      `${origin.name} has ${format} weights only. Use the model that it was made from, which has ${NEEDED_WEIGHTS}.`,
    );
  }
  if (!paths.includes('config.json')) throw new UserError(`${origin.name} is not a model: it has no config.json.`);
  const config = readConfig(await source.read(['config.json']));
  if (weights) return { config, weights };
  throw new UserError(
    isSharded
      ? `${origin.name} has its weights in several files. Save it again as one model.safetensors.`
      : `${origin.name} has no ${NEEDED_WEIGHTS}.`,
  );
}

/** Only the tensors that the model needs, each in the precision that it came in. */
function convertWeights(config: ModelConfig, file: string, bytes: Uint8Array): Uint8Array {
  if (new TextDecoder().decode(bytes.subarray(0, 64)).includes('git-lfs')) {
    throw new UserError(`${file} is a Git LFS pointer, not the weights. Run "git lfs pull" in its folder.`);
  }
  const isSafetensors = file === 'model.safetensors';
  const stored = isSafetensors ? listSafetensors(bytes) : listPytorch(bytes);
  const needed = neededTensors(config, stored);
  for (const [name, tensor] of needed) {
    if (!isFloat(tensor)) throw new UserError(`${name} is stored as ${tensor.dtype}. Yakugo reads F32, F16 and BF16.`);
  }
  const isTidy = isSafetensors && [...stored.keys()].every((name) => needed.has(name));
  return isTidy ? bytes : packSafetensors(needed);
}

/** `given` names the languages that the files do not. If some are still unknown, the weights are not read. */
export async function importModel(source: ModelSource, given?: Partial<Languages>): Promise<Imported> {
  const { config, weights } = await checkContents(source);
  const small = await source.read(smallFilesOf(source.paths));
  const tokenizer = new MarianTokenizer(small);
  checkVocabularies(config, tokenizer);
  readGenerationConfig(small);

  const { name } = source.origin;
  const profile = small.has('yakugo.json') ? readProfile(small) : findLanguages(small, tokenizer, name, given);
  if (profile.sources.length === 0 || profile.targets.length === 0) return { unknown: profile };
  // A version that was exported and comes back keeps the origin of its family.
  const origin = { ...source.origin, licence: licenceOf(readCard(small)) };
  const folder = new Map([
    ...small,
    ['yakugo.json', encodeJson({ origin, ...profile })],
    ['model.safetensors', convertWeights(config, weights, readFile(await source.read([weights]), weights))],
  ]);
  return { name, folder: unmergeTerms(folder) };
}
