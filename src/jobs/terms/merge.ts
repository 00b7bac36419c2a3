// Puts a model's terms into its ordinary Marian files, so that Transformers and CTranslate2 use them, and takes them
// out again. Those tools have only SentencePiece to find a term, so each of its spellings becomes a piece.
import * as v from 'valibot';
import { type ModelConfig, readConfig } from '../../core/model/config.ts';
import { amendJson, encodeJson, type ModelFolder, readFile, readJson } from '../../core/model/folder.ts';
import { formsOf } from '../../core/terms/matcher.ts';
import { type LearnedSource, readTermFile, TERM_FILE, termFileEntry } from '../../core/terms/term-file.ts';
import { writingOf } from '../../core/terms/writing.ts';
import { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import { appendPieces, dropLastPieces, type NewPiece } from '../../core/tokenizer/spm-file.ts';
import type { Vocabulary } from '../../core/tokenizer/vocabulary.ts';
import { readParameters, weightFiles } from '../model-files.ts';
import {
  firstNewIds,
  Lexicon,
  type NewRow,
  PLURAL_ENDING,
  resizedConfig,
  resizedParameters,
  sourceRow,
} from './lexicon.ts';
import { pieceOf } from './splice.ts';

/** The key of a base row whose piece now belongs to a term. */
const DISPLACED = /^<displaced:(.+)>$/s;
/** How far a new piece outscores the pieces that spelled it before. */
const SCORE_MARGIN = 4;

interface Entry extends NewRow {
  readonly piece: string;
  readonly side: 'source' | 'target';
}

function spellings(
  vocabulary: Vocabulary,
  { language, text }: LearnedSource,
  isOrdinary: (word: string) => boolean,
): string[] {
  const capitalised = text[0].toUpperCase() + text.slice(1);
  const lower = text.toLowerCase();
  const cases = [text, capitalised, ...(lower.split(' ').every(isOrdinary) ? [] : [lower])];
  const pieces = cases
    .flatMap((spelling) => formsOf(spelling, language, isOrdinary))
    // A plural's ending stays a piece of its own, as in training.
    .map((form) => pieceOf(vocabulary, language, form.plural ? form.text.slice(0, -PLURAL_ENDING.length) : form.text));
  // After a quote or bracket a word has no ▁. Only a capital keeps such a piece from matching inside other words.
  const unopened = pieces.filter((piece) => /^▁\p{Lu}.{2}/u.test(piece)).map((piece) => piece.slice(WORD_START.length));
  return [...pieces, ...unopened];
}

function entriesOf(lexicon: Lexicon, { source, target }: MarianTokenizer): Entry[] {
  const entries = new Map<string, Entry>();
  for (const term of lexicon.terms) {
    const piece = pieceOf(target, term.language, term.target);
    if (term.piece && !entries.has(piece)) entries.set(piece, { ...term.piece, piece, side: 'target' });
  }
  for (const term of lexicon.terms) {
    for (const text of term.sources) {
      // A shared vocabulary names a row by its text alone, so a piece that the target side writes cannot be taken over.
      const onlyRead = (piece: string): boolean =>
        target.spm.score(piece) === undefined || (piece.startsWith(WORD_START) && !writingOf(term.language).spaced);
      for (const piece of spellings(source, text, lexicon.isOrdinaryWord)) {
        const free = !entries.has(piece) && (source.id(piece) === undefined || onlyRead(piece));
        if (free) entries.set(piece, { ...sourceRow(text), piece, side: 'source' });
      }
    }
  }
  return [...entries.values()];
}

function newPieces({ spm }: Vocabulary, entries: readonly Entry[]): NewPiece[] {
  return entries
    .filter(({ piece }) => spm.score(piece) === undefined)
    .map(({ piece }) => {
      const parts = spm.encode(piece.replaceAll(WORD_START, ' '), { continues: true });
      const spelled = parts.reduce((sum, part) => sum + (spm.score(part.piece) ?? -SCORE_MARGIN), 0);
      // Between spaces a piece need only beat its own parts, and a low score keeps it out of longer words.
      return { piece, score: piece.startsWith(WORD_START) ? Math.min(0, spelled + SCORE_MARGIN) : -SCORE_MARGIN };
    });
}

function vocabularyFiles(folder: ModelFolder): { name: string; side: 'source' | 'target' }[] {
  const separate = folder.has('target_vocab.json') ? [{ name: 'target_vocab.json', side: 'target' } as const] : [];
  return [{ name: 'vocab.json', side: 'source' }, ...separate];
}

function piecesOf(vocabulary: Vocabulary): string[] {
  return Array.from({ length: vocabulary.size }, (_, id) => vocabulary.piece(id));
}

function vocabularyEntry(name: string, pieces: readonly string[]): [string, Uint8Array] {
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
  return new Map([
    ...resized,
    ...weightFiles(resized, resizedParameters(config, readParameters(folder), added, removed)),
  ]);
}

/** A folder that any Marian runtime reads with its terms. */
export function mergeTerms(folder: ModelFolder): ModelFolder {
  const { terms, merged } = readTermFile(folder);
  if (merged || terms.length === 0) return folder;
  const config = readConfig(folder);
  const tokenizer = new MarianTokenizer(folder);
  const entries = entriesOf(new Lexicon(config, tokenizer, terms), tokenizer);
  const taken = new Set(entries.map((entry) => entry.piece));
  const [sourcePieces, targetPieces] = (['source', 'target'] as const).map((side) =>
    newPieces(
      tokenizer[side],
      entries.filter((entry) => entry.side === side),
    ),
  );
  return resizedFolder(folder, entries, 0, [
    ['source.spm', appendPieces(readFile(folder, 'source.spm'), sourcePieces)],
    ['target.spm', appendPieces(readFile(folder, 'target.spm'), targetPieces)],
    ...vocabularyFiles(folder).map(({ name, side }) => {
      const pieces = piecesOf(tokenizer[side]).map((piece) => (taken.has(piece) ? `<displaced:${piece}>` : piece));
      return vocabularyEntry(name, pieces.toSpliced(firstNewIds(config)[side], 0, ...taken));
    }),
    termFileEntry({
      terms,
      merged: { rows: entries.length, sourcePieces: sourcePieces.length, targetPieces: targetPieces.length },
    }),
  ]);
}

/** The base model's files, with the terms in terms.json alone. */
export function unmergeTerms(folder: ModelFolder): ModelFolder {
  const { terms, merged } = readTermFile(folder);
  if (!merged) return folder;
  const first = firstNewIds(readConfig(folder));
  const tokenizer = new MarianTokenizer(folder);
  return resizedFolder(folder, [], merged.rows, [
    ['source.spm', dropLastPieces(readFile(folder, 'source.spm'), merged.sourcePieces)],
    ['target.spm', dropLastPieces(readFile(folder, 'target.spm'), merged.targetPieces)],
    ...vocabularyFiles(folder).map(({ name, side }) => {
      const pieces = piecesOf(tokenizer[side]).toSpliced(first[side] - merged.rows, merged.rows);
      return vocabularyEntry(
        name,
        pieces.map((piece) => piece.replace(DISPLACED, '$1')),
      );
    }),
    termFileEntry({ terms }),
  ]);
}

/** The model as other tools see it: merged, and with no word of which pieces are terms. */
export function asExported(folder: ModelFolder): ModelFolder {
  return new Map([...mergeTerms(folder)].filter(([name]) => name !== TERM_FILE));
}
