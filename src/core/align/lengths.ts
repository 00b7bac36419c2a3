// The evidence of length, after Gale and Church, with the ratio and the spread of lengths taken from the texts.
import type { Band } from './band.ts';
import { emptyTable, forEachPair, SHAPES, type Table, totalOf } from './evidence.ts';
import { WEIGHTS } from './weights.ts';

/** The share of true pairs whose lengths say nothing, as when a sentence is rewritten. */
const LOOSE = 0.03;
/** The variance of log lengths that a short text is assumed to have, and how many sentences that guess is worth. */
const USUAL_VARIANCE = 0.3;
const GUESS_WORTH = 4;

/** In Latin letters, so that a Japanese sentence with many foreign names is not taken for a long one. */
export function lengthOf(sentence: string): number {
  const text = sentence.normalize('NFKC');
  const extra = (pattern: RegExp, width: number): number => (text.match(pattern)?.length ?? 0) * (width - 1);
  const { han, syllable, katakana } = WEIGHTS.width;
  return (
    2 +
    text.length +
    extra(/\p{sc=Han}/gu, han) +
    extra(/[\p{sc=Hira}\p{sc=Hang}]/gu, syllable) +
    extra(/[\p{sc=Kana}ー]/gu, katakana)
  );
}

export function meanLog(lengths: readonly number[]): number {
  return lengths.reduce((sum, length) => sum + Math.log(length), 0) / lengths.length;
}

/** Student's t with eight degrees of freedom, less its constant: lengths have more outliers than a normal law. */
function density(deviation: number, variance: number): number {
  const base = 1 + (deviation * deviation) / variance / 8;
  const square = base * base;
  return 1 / (square * square * Math.sqrt(base * variance));
}

/** How common each sentence's length is in its text. */
function commonness(lengths: readonly number[]): number[] {
  const mean = meanLog(lengths);
  const deviations = lengths.map((length) => Math.log(length) - mean);
  const squares = deviations.reduce((sum, deviation) => sum + deviation ** 2, GUESS_WORTH * USUAL_VARIANCE);
  return deviations.map((deviation) => density(deviation, squares / (lengths.length + GUESS_WORTH)));
}

/** `logRatio` is the log of a translation's length in b over its length in a. */
export function lengthEvidence(band: Band, a: readonly number[], b: readonly number[], logRatio: number): Table {
  const { floor, perLength } = WEIGHTS.length;
  const [commonA, commonB] = [commonness(a), commonness(b)];
  const table = emptyTable(band);
  forEachPair(band, (shape, cell, i, j) => {
    const [down, across] = SHAPES[shape];
    const [left, right] = [totalOf(a, i, down), totalOf(b, j, across)];
    const paired = density(Math.log(right / left) - logRatio, floor + (2 * perLength) / (left + right));
    // Two sentences predict the one opposite, and that one is what chance would have to explain.
    const chance = down > 1 ? commonB[j] : across > 1 ? commonA[i] : Math.sqrt(commonA[i] * commonB[j]);
    table[shape][cell] = Math.log(LOOSE + ((1 - LOOSE) * paired) / chance);
  });
  return table;
}
