// Adds pieces to a Marian folder's vocabulary, in every file that knows of it, and takes them out again.
import * as v from 'valibot';
import { type ModelConfig, readConfig } from '../../core/model/config.ts';
import { amendJson, encodeJson, type ModelFolder, readFile, readJson } from '../../core/model/folder.ts';
import type { Merged } from '../../core/terms/term-file.ts';
import { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import { appendPieces, dropLastPieces, type NewPiece } from '../../core/tokenizer/spm-file.ts';
import type { Vocabulary } from '../../core/tokenizer/vocabulary.ts';
import { changeFiles, readParameters, weightFiles } from '../model-files.ts';
import { firstNewIds, type NewRow, resizedConfig, resizedParameters } from './lexicon.ts';

/** The key of a base row whose piece now names a new row. */
const DISPLACED = /^<displaced:(.+)>$/s;
/** How far a new piece outscores the pieces that spelled it before. */
const SCORE_MARGIN = 4;

export interface NewEntry extends NewRow {
  readonly piece: string;
  /** Whose .spm files get the piece. */
  readonly sides: readonly ('source' | 'target')[];
  /** Whether spaces part the words of its language. */
  readonly spaced: boolean;
}

function newPieces({ spm }: Vocabulary, entries: readonly NewEntry[]): NewPiece[] {
  return entries
    .filter(({ piece }) => spm.score(piece) === undefined)
    .map(({ piece, spaced }) => {
      const parts = spm.encode(piece.replaceAll(WORD_START, ' '), { continues: true });
      const spelled = parts.reduce((sum, part) => sum + (spm.score(part.piece) ?? -SCORE_MARGIN), 0);
      // Between spaces a piece need only beat its own parts, and a low score keeps it out of longer words.
      return { piece, score: spaced ? Math.min(0, spelled + SCORE_MARGIN) : -SCORE_MARGIN };
    });
}

function vocabularyFiles(folder: ModelFolder): { name: string; side: 'source' | 'target' }[] {
  const separate = folder.has('target_vocab.json') ? [{ name: 'target_vocab.json', side: 'target' } as const] : [];
  return [{ name: 'vocab.json', side: 'source' }, ...separate];
}

function piecesOf(vocabulary: Vocabulary): string[] {
  return Array.from({ length: vocabulary.size }, (_, id) => vocabulary.piece(id));
}

export function vocabularyEntry(name: string, pieces: readonly string[]): [string, Uint8Array] {
  return [name, encodeJson(Object.fromEntries(pieces.map((piece, id) => [piece, id])))];
}

/** The files that state vocabulary sizes and the id of <pad>. */
function resizedSettings(folder: ModelFolder, before: ModelConfig, after: ModelConfig): [string, Uint8Array][] {
  const ids = { pad_token_id: after.padId, decoder_start_token_id: after.startId };
  const banned = (name: string): object => {
    const { bad_words_ids: words } = readJson(
      folder,
      name,
      v.object({ bad_words_ids: v.nullish(v.array(v.array(v.number()))) }),
    );
    return words
      ? { bad_words_ids: words.map((word) => word.map((id) => (id === before.padId ? after.padId : id))) }
      : {};
  };
  const added = (name: string): object => {
    const { added_tokens_decoder: tokens } = readJson(
      folder,
      name,
      v.object({ added_tokens_decoder: v.nullish(v.record(v.string(), v.unknown())) }),
    );
    const moved = Object.entries(tokens ?? {}).map(([id, token]) => [
      Number(id) === before.padId ? after.padId : id,
      token,
    ]);
    return tokens ? { added_tokens_decoder: Object.fromEntries(moved) } : {};
  };
  const changes: Record<string, (name: string) => object> = {
    'config.json': (name) => ({
      ...ids,
      ...banned(name),
      vocab_size: after.sourceVocabulary,
      decoder_vocab_size: after.targetVocabulary,
    }),
    'generation_config.json': (name) => ({ ...ids, ...banned(name) }),
    'tokenizer_config.json': added,
  };
  return Object.entries(changes)
    .filter(([name]) => folder.has(name))
    .map(([name, change]) => amendJson(folder, name, { ...change(name) }));
}

function resizedFolder(
  folder: ModelFolder,
  added: readonly NewRow[],
  removed: number,
  files: [string, Uint8Array][],
): ModelFolder {
  const config = readConfig(folder);
  const resized = new Map([
    ...folder,
    ...files,
    ...resizedSettings(folder, config, resizedConfig(config, added.length - removed)),
  ]);
  const before = readParameters(folder);
  const after = resizedParameters(config, before, added, removed);
  // New rows are a small change. Without its merged rows a model is a base again, and is written whole.
  const weights =
    removed > 0
      ? weightFiles(resized, after)
      : changeFiles(resized, new Map([...after].filter(([name, tensor]) => tensor !== before.get(name))));
  return new Map([...resized, ...weights]);
}

/** The entries' pieces are distinct. One that the vocabulary has already takes that piece's name. */
export function addPieces(folder: ModelFolder, entries: readonly NewEntry[]): { folder: ModelFolder; added: Merged } {
  const config = readConfig(folder);
  const tokenizer = new MarianTokenizer(folder);
  const taken = new Set(entries.map((entry) => entry.piece));
  const [sourcePieces, targetPieces] = (['source', 'target'] as const).map((side) =>
    newPieces(
      tokenizer[side],
      entries.filter((entry) => entry.sides.includes(side)),
    ),
  );
  const extended = resizedFolder(folder, entries, 0, [
    ['source.spm', appendPieces(readFile(folder, 'source.spm'), sourcePieces)],
    ['target.spm', appendPieces(readFile(folder, 'target.spm'), targetPieces)],
    ...vocabularyFiles(folder).map(({ name, side }) => {
      const pieces = piecesOf(tokenizer[side]).map((piece) => (taken.has(piece) ? `<displaced:${piece}>` : piece));
      return vocabularyEntry(name, pieces.toSpliced(firstNewIds(config)[side], 0, ...taken));
    }),
  ]);
  return {
    folder: extended,
    added: { rows: entries.length, sourcePieces: sourcePieces.length, targetPieces: targetPieces.length },
  };
}

/** Undoes `addPieces`. */
export function removePieces(folder: ModelFolder, added: Merged): ModelFolder {
  const first = firstNewIds(readConfig(folder));
  const tokenizer = new MarianTokenizer(folder);
  return resizedFolder(folder, [], added.rows, [
    ['source.spm', dropLastPieces(readFile(folder, 'source.spm'), added.sourcePieces)],
    ['target.spm', dropLastPieces(readFile(folder, 'target.spm'), added.targetPieces)],
    ...vocabularyFiles(folder).map(({ name, side }) => {
      const pieces = piecesOf(tokenizer[side]).toSpliced(first[side] - added.rows, added.rows);
      return vocabularyEntry(
        name,
        pieces.map((piece) => piece.replace(DISPLACED, '$1')),
      );
    }),
  ]);
}
