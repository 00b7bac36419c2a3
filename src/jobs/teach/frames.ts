// The sentences that teaching puts terms into, for a language that has built-in ones and for one that has not.
import { builtInFrames, type Frame, framesFromSentences, hasBuiltInFrames } from '../../core/carriers/frames.ts';
import { Random } from '../../core/random.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { writingOf } from '../../core/terms/writing.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import type { Model } from '../model.ts';

const ENOUGH_SENTENCES = 500;
const LONGEST_SENTENCE = 160;
const COMMON_WORDS = 1500;

/** Strings of the model's commonest words. They mean nothing, but a model still translates most of their words. */
function wordStrings({ tokenizer: { source } }: Model, language: Language, count: number): string[] {
  const { spaced } = writingOf(language);
  const script = new Intl.Locale(language).maximize().script ?? '';
  const letters = /^(Jpan|Han[st])$/.test(script) ? '\\p{sc=Han}' : `\\p{sc=${script === 'Kore' ? 'Hang' : script}}`;
  const isWord = new RegExp(`^${spaced ? WORD_START : ''}[${letters}\\p{M}]{2,}$`, 'u');
  const words = Array.from({ length: source.size }, (_, id) => source.piece(id))
    .filter((piece) => isWord.test(piece) && source.spm.score(piece) !== undefined)
    .sort((a, b) => source.spm.score(b)! - source.spm.score(a)!)
    .slice(0, COMMON_WORDS)
    .map((piece) => piece.replace(WORD_START, ''));
  const random = new Random(1);
  // Skewed to the front, so that function words come between the others about as often as in a sentence.
  const draw = (): string => words[Math.floor(words.length ** random.next()) - 1];
  const sentence = (): string => `${Array.from({ length: 3 + random.integer(5) }, draw).join(spaced ? ' ' : '')}.`;
  return words.length > 1 ? Array.from({ length: count }, sentence) : [];
}

/** `rows` are used only for a language without built-in sentences. */
export function framesFor(model: Model, language: Language, rows: readonly Row[]): Frame[] {
  if (hasBuiltInFrames(language)) return builtInFrames(language);
  const segmenter = new Intl.Segmenter(language, { granularity: 'sentence' });
  const own = new Set<string>();
  for (const row of rows) {
    for (const { segment } of segmenter.segment(row.texts[language] ?? '')) {
      if (own.size < ENOUGH_SENTENCES && segment.length <= LONGEST_SENTENCE) own.add(segment.trim());
    }
    if (own.size === ENOUGH_SENTENCES) break;
  }
  return framesFromSentences([...own, ...wordStrings(model, language, ENOUGH_SENTENCES - own.size)], language);
}

/** A word that no model knows: the first half of one filler and the second half of another. */
export function inventWord(frames: readonly Frame[], { kind }: Frame, random: Random): string {
  const alike = frames.filter((frame) => frame.kind === kind);
  const [head, tail] = [random.pick(alike), random.pick(alike)].map((frame) => Array.from(frame.filler));
  return [...head.slice(0, Math.ceil(head.length / 2)), ...tail.slice(Math.floor(tail.length / 2))].join('');
}
