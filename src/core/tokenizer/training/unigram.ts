// Learns a unigram vocabulary (Kudo, 2018): from many candidates, fit probabilities by EM and drop the least useful.
import type { CountProgress, JobControl } from '../../contract.ts';
import { pacer } from '../../pacer.ts';
import { Random } from '../../random.ts';
import { SentencePiece } from '../sentencepiece.ts';
import { type NewPiece, writeSpmFile } from '../spm-file.ts';
import { Lattice, LONGEST_WORD, PieceTrie } from './lattice.ts';
import { nfkcMap } from './nfkc-map.ts';
import { type Candidate, findCandidates, type Word } from './substrings.ts';

/** A larger corpus is sampled down to this many UTF-16 units. */
const MOST_TEXT = 4e6;
const MOST_CANDIDATES = 300_000;
/** The rarest characters beyond this share of the text, or of the vocabulary, are spelled in bytes. */
const COVERAGE = { text: 0.9999, vocabulary: 0.75 };
/** A piece needs this much text to be learned from. With less, whole sentences would become pieces. */
const TEXT_A_PIECE = 100;
const KEPT_A_ROUND = 0.75;
const EM_STEPS = 2;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
/** No piece crosses a space, or joins kanji and kana, other letters, digits and signs to one another. */
const WORD = new RegExp(
  String.raw`▁?(?:[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+|\p{N}+|[^▁\p{L}\p{M}\p{N}]+)|▁`,
  'gu',
);

export function spmFileOf(pieces: readonly NewPiece[]): Uint8Array {
  return writeSpmFile(pieces, nfkcMap());
}

async function countWords(texts: readonly string[], pause: () => Promise<void>): Promise<Map<string, number>> {
  const spm = new SentencePiece(spmFileOf([]));
  const counts = new Map<string, number>();
  let room = MOST_TEXT;
  for (const [i, text] of new Random(1).shuffle(texts).entries()) {
    if (i % 256 === 0) await pause();
    for (const word of spm.normalize(text).match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
    if ((room -= text.length) < 0) break;
  }
  return counts;
}

/** Commonest first. */
function chooseAlphabet(words: ReadonlyMap<string, number>, most: number): { alphabet: string[]; total: number } {
  const counts = new Map<string, number>();
  let [total, covered] = [0, 0];
  for (const [word, count] of words) {
    for (const character of word) {
      counts.set(character, (counts.get(character) ?? 0) + count);
      total += count;
    }
  }
  counts.delete('\0');
  const alphabet = [...counts]
    .sort((a, b) => b[1] - a[1])
    .filter(([, count], place) => place < most && (covered += count) - count < COVERAGE.text * total)
    .map(([character]) => character);
  return { alphabet, total };
}

/** Words are cut where a character is not in the alphabet, and where they grow too long. */
function numbered(words: ReadonlyMap<string, number>, alphabet: readonly string[]): Word[] {
  const numbers = new Map(alphabet.map((character, i) => [character, i]));
  return [...words].flatMap(([word, count]) => {
    const parts: number[][] = [[]];
    for (const character of word) {
      const number = numbers.get(character);
      if (number === undefined || parts.at(-1)!.length === LONGEST_WORD) parts.push([]);
      if (number !== undefined) parts.at(-1)!.push(number);
    }
    return parts.filter((part) => part.length > 0).map((characters) => ({ characters, count }));
  });
}

/** A character can never be dropped. Taking a half off each count, as variational Bayes about does, starves rare pieces. */
function probabilitiesOf(counts: Float64Array, alphabet: number): Float64Array {
  const kept = counts.map((count, piece) => Math.max(count - 0.5, piece < alphabet ? 0.5 : 0));
  const total = kept.reduce((sum, count) => sum + count, 0);
  return kept.map((count) => count / total);
}

/** The log-likelihood that is lost, for each token of the text, if a piece has to be spelled in others. */
function worthOf(piece: number, { characters }: Candidate, trie: PieceTrie, probabilities: Float64Array): number {
  const best = [1, ...characters.map(() => 0)];
  trie.forEachMatch(characters, (other, start, end) => {
    if (other !== piece) best[end] = Math.max(best[end], best[start] * probabilities[other]);
  });
  const own = probabilities[piece];
  return own * Math.log(own / best[characters.length]);
}

/** At most `size` pieces, likeliest first. With `characters`, each is a single character. */
export async function learnPieces(
  texts: readonly string[],
  { size, characters = false }: { readonly size: number; readonly characters?: boolean },
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<NewPiece[]> {
  const pause = pacer(signal);
  const counted = await countWords(texts, pause);
  const { alphabet, total } = chooseAlphabet(counted, Math.floor(size * (characters ? 1 : COVERAGE.vocabulary)));
  const words = numbered(counted, alphabet);
  const candidates = await findCandidates(words, alphabet.length, characters ? 0 : MOST_CANDIDATES, pause);
  const trie = new PieceTrie(candidates, alphabet.length);
  const lattice = new Lattice(words, trie);
  const wanted = Math.min(size - alphabet.length, Math.ceil(total / TEXT_A_PIECE));

  const firstCounts = Float64Array.from(candidates, (candidate) => candidate.count * candidate.characters.length);
  let probabilities = probabilitiesOf(firstCounts, alphabet.length);
  let longer = [...candidates.keys()].slice(alphabet.length);
  const distance = (): number => Math.log(Math.max(1, longer.length / wanted));
  const whole = distance();
  for (;;) {
    for (let step = 0; step < EM_STEPS; step++) {
      await pause();
      probabilities = probabilitiesOf(lattice.expectedCounts(probabilities), alphabet.length);
    }
    longer = longer.filter((piece) => probabilities[piece] > 0);
    if (longer.length <= wanted) break;
    onProgress?.({ done: whole - distance(), total: whole });
    const ranked = longer
      .map((piece) => ({ piece, worth: worthOf(piece, candidates[piece], trie, probabilities) }))
      .sort((a, b) => b.worth - a.worth);
    for (const { piece } of ranked.slice(Math.max(wanted, Math.floor(longer.length * KEPT_A_ROUND)))) {
      probabilities[piece] = 0;
    }
    lattice.shrink(probabilities);
  }
  return [...alphabet.keys(), ...longer]
    .map((piece) => ({
      piece: candidates[piece].characters.map((character) => alphabet[character]).join(''),
      score: Math.log(probabilities[piece]),
    }))
    .sort((a, b) => b.score - a.score);
}
