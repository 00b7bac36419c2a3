// Puts a model's terms into its ordinary Marian files, so that Transformers and CTranslate2 use them, and takes them
// out again. Those tools have only SentencePiece to find a term, so each of its spellings becomes a piece.
import { readConfig } from '../../core/model/config.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { formsOf } from '../../core/terms/matcher.ts';
import { type LearnedSource, readTermFile, TERM_FILE, termFileEntry } from '../../core/terms/term-file.ts';
import { writingOf } from '../../core/terms/writing.ts';
import { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import type { Vocabulary } from '../../core/tokenizer/vocabulary.ts';
import { mergeChanges } from '../model-files.ts';
import { Lexicon, PLURAL_ENDING, sourceRow } from './lexicon.ts';
import { pieceOf } from './splice.ts';
import { addPieces, type NewEntry, removePieces } from './vocabulary-files.ts';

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

function entriesOf(lexicon: Lexicon, { source, target }: MarianTokenizer): NewEntry[] {
  const entries = new Map<string, NewEntry>();
  for (const term of lexicon.terms) {
    const piece = pieceOf(target, term.language, term.target);
    if (term.piece && !entries.has(piece))
      entries.set(piece, { ...term.piece, piece, sides: ['target'], spaced: writingOf(term.language).spaced });
  }
  for (const term of lexicon.terms) {
    for (const text of term.sources) {
      // A shared vocabulary names a row by its text alone, so a piece that the target side writes cannot be taken over.
      const onlyRead = (piece: string): boolean =>
        target.spm.score(piece) === undefined || (piece.startsWith(WORD_START) && !writingOf(term.language).spaced);
      for (const piece of spellings(source, text, lexicon.isOrdinaryWord)) {
        const free = !entries.has(piece) && (source.id(piece) === undefined || onlyRead(piece));
        if (free)
          entries.set(piece, { ...sourceRow(text), piece, sides: ['source'], spaced: writingOf(text.language).spaced });
      }
    }
  }
  return [...entries.values()];
}

/** A folder that any Marian runtime reads with its terms. */
export function mergeTerms(folder: ModelFolder): ModelFolder {
  const { terms, merged } = readTermFile(folder);
  if (merged || terms.length === 0) return mergeChanges(folder);
  const tokenizer = new MarianTokenizer(folder);
  const extended = addPieces(folder, entriesOf(new Lexicon(readConfig(folder), tokenizer, terms), tokenizer));
  return mergeChanges(new Map([...extended.folder, termFileEntry({ terms, merged: extended.added })]));
}

/** The base model's files, with the terms in terms.json alone. */
export function unmergeTerms(folder: ModelFolder): ModelFolder {
  const { terms, merged } = readTermFile(folder);
  return merged ? new Map([...removePieces(folder, merged), termFileEntry({ terms })]) : folder;
}

/** The model as other tools see it: merged, and with no word of which pieces are terms. */
export function asExported(folder: ModelFolder): ModelFolder {
  return new Map([...mergeTerms(folder)].filter(([name]) => name !== TERM_FILE));
}
