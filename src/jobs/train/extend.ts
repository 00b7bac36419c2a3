// Gives a trained model what it lacks for some rows: target characters, the pieces of an added language, and tags.
import * as v from 'valibot';
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { median } from '../../core/median.ts';
import { readConfig } from '../../core/model/config.ts';
import { amendJson, encodeJson, type ModelFolder, readFile, readJson } from '../../core/model/folder.ts';
import { Random } from '../../core/random.ts';
import type { Row } from '../../core/rows/row.ts';
import { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import { allTags } from '../../core/tokenizer/prompt.ts';
import { appendPieces, type NewPiece } from '../../core/tokenizer/spm-file.ts';
import { learnPieces } from '../../core/tokenizer/training/unigram.ts';
import type { Plan } from '../../core/training/plan.ts';
import { embeddingName, outputLayer } from '../../engine/model/parameters.ts';
import type { Model } from '../model.ts';
import { readParameters } from '../model-files.ts';
import { embeddingScale, rowNear } from '../teach/new-rows.ts';
import { withUnknownCharacters } from '../teach/unknown-characters.ts';
import { addPieces } from '../terms/vocabulary-files.ts';
import { textsIn } from './new-model.ts';

/** How far below the usual bias a piece starts that is only ever read. Label smoothing rules out an extreme one. */
const UNWRITTEN = 6;
/** Of a new row's noise, as a share of the embedding's own spread. */
const NOISE = 0.5;

/** A piece all of whose characters the old sources use could change how they are split, and so is left out. */
async function languagePieces(
  { tokenizer: { source }, profile }: Model,
  plan: Plan,
  rows: readonly Row[],
  control: JobControl<CountProgress>,
): Promise<NewPiece[]> {
  if (plan.added.length === 0) return [];
  const learned = await learnPieces(textsIn(rows, plan.added), { size: plan.vocabulary * plan.added.length }, control);
  const old = new Set([WORD_START]);
  for (const text of textsIn(rows, profile.sources)) for (const character of text.normalize('NFKC')) old.add(character);
  return learned.filter(({ piece }) => {
    const characters = Array.from(piece);
    const isOwn = characters.length === 1 || characters.some((one) => one > '\x7f' && !old.has(one));
    return isOwn && source.spm.score(piece) === undefined;
  });
}

/** Transformers keeps a special token whole. Version 5 renamed their list. */
function specialTokens(folder: ModelFolder, tags: readonly string[]): [string, Uint8Array] {
  const name = 'tokenizer_config.json';
  if (!folder.has(name)) return [name, encodeJson({ additional_special_tokens: tags })];
  const list = v.fallback(v.array(v.unknown()), []);
  const lists = readJson(folder, name, v.object({ extra_special_tokens: list, additional_special_tokens: list }));
  const key = lists.extra_special_tokens.length > 0 ? 'extra_special_tokens' : 'additional_special_tokens';
  return amendJson(folder, name, { [key]: [...lists[key], ...tags] });
}

/** A piece that the target side has already, as many kanji are, shares its row. Any other starts near its parts. */
function withSourcePieces(folder: ModelFolder, pieces: readonly NewPiece[], tags: readonly string[]): ModelFolder {
  const config = readConfig(folder);
  const { source } = new MarianTokenizer(folder);
  const parameters = readParameters(folder);
  const table = parameters.get(embeddingName(config, 'encoder'))!;
  const bias = median([...parameters.get(outputLayer(config).bias)!.values]) - UNWRITTEN;
  const [scale, random] = [NOISE * embeddingScale(table), new Random(1)];
  const typical = Array.from({ length: 64 }, () => random.integer(config.padId));
  const entries = [...tags, ...pieces.map(({ piece }) => piece)]
    .filter((piece) => source.id(piece) === undefined)
    .map((piece) => {
      const parts = tags.includes(piece) ? [] : Array.from(piece).flatMap((character) => source.id(character) ?? []);
      const embedding = rowNear(table, parts.length > 0 ? parts : typical, scale, random);
      return { piece, sides: [], spaced: false, embedding, bias };
    });
  const extended = addPieces(folder, entries).folder;
  const unlisted = pieces.filter(({ piece }) => source.spm.score(piece) === undefined);
  return new Map([
    ...extended,
    ['source.spm', appendPieces(readFile(extended, 'source.spm'), unlisted)],
    specialTokens(extended, tags),
  ]);
}

/** The files that differ from the model's. */
export async function extension(
  model: Model,
  plan: Plan,
  rows: readonly Row[],
  control: JobControl<CountProgress>,
): Promise<ModelFolder> {
  const { profile, target } = plan;
  const pieces = await languagePieces(model, plan, rows, control);
  const samePrompts = profile.mix === model.profile.mix && plan.added.length === 0;
  const tags = samePrompts
    ? []
    : allTags(profile.sources, target).filter((tag) => model.tokenizer.source.id(tag) === undefined);
  const { folder } = withUnknownCharacters(model, { rows, method: 'plain', target }, 0);
  const extended = pieces.length + tags.length > 0 ? withSourcePieces(folder, pieces, tags) : folder;
  return new Map([...extended].filter(([name, bytes]) => bytes !== model.folder.get(name)));
}
