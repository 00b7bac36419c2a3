// Aligns the sentences of two texts that tell the same story in the same order.
import type { Language } from '../rows/row.ts';
import { Band } from './band.ts';
import { forEachPair, linkEvidence, PAIRED, SHAPES, type Table, totalOf } from './evidence.ts';
import { lengthEvidence, lengthOf, meanLog } from './lengths.ts';
import { type Link, textLinks } from './links.ts';
import { bestPath, posteriors } from './paths.ts';

/** Sentences that translate each other, as half-open ranges. A sentence with no match has an empty range opposite. */
export interface Bead {
  readonly a: [first: number, end: number];
  readonly b: [first: number, end: number];
  /** The probability of exactly this pair, or that the lone sentence has no match. */
  readonly score: number;
}

/** How often each shape is expected before the texts are seen, and how many steps that guess is worth. */
const USUAL_SHAPES = [0.64, 0.06, 0.06, 0.12, 0.12];
const SHAPES_WORTH = 20;
const RATIO_WORTH = 2;
const ROUNDS = 3;
const LEAST_SCORE = 0.3;

interface Estimate {
  readonly priors: readonly number[];
  readonly logRatio: number;
}

/** One step of expectation-maximisation, held near the first guess so that a short text cannot run away with it. */
function reestimate(band: Band, chances: Table, a: number[], b: number[], guess: Estimate): Estimate {
  const counts = [0, 0, 0, a.length, b.length];
  let [logRatios, pairs] = [guess.logRatio * RATIO_WORTH, RATIO_WORTH];
  forEachPair(band, (shape, cell, i, j) => {
    const chance = chances[shape][cell];
    if (chance < 1e-4) return;
    const [down, across] = SHAPES[shape];
    counts[shape] += chance;
    counts[PAIRED] -= chance * down;
    counts[PAIRED + 1] -= chance * across;
    logRatios += chance * Math.log(totalOf(b, j, across) / totalOf(a, i, down));
    pairs += chance;
  });
  const steps = counts.reduce((sum, count) => sum + count, SHAPES_WORTH);
  return {
    priors: counts.map((count, shape) => (count + SHAPES_WORTH * guess.priors[shape]) / steps),
    logRatio: logRatios / pairs,
  };
}

/** For each sentence of each side, the probability that it is in no pair. */
function loneChances(band: Band, chances: Table): Float64Array[] {
  const [a, b] = [band.rows, band.columns].map((count) => new Float64Array(count).fill(1));
  forEachPair(band, (shape, cell, i, j) => {
    for (let k = 0; k < SHAPES[shape][0]; k++) a[i + k] -= chances[shape][cell];
    for (let k = 0; k < SHAPES[shape][1]; k++) b[j + k] -= chances[shape][cell];
  });
  return [a, b];
}

/** Covers every sentence of both sides, in order, with 1:1, 2:1 and 1:2 pairs and lone sentences. */
export function alignByLinks(a: readonly string[], b: readonly string[], links: readonly Link[]): Bead[] {
  const band = new Band(a.length, b.length, links);
  const shared = linkEvidence(band, links);
  const [lengthsA, lengthsB] = [a.map(lengthOf), b.map(lengthOf)];
  const guess = { priors: USUAL_SHAPES, logRatio: meanLog(lengthsB) - meanLog(lengthsA) };
  const chancesUnder = ({ priors, logRatio }: Estimate): Table =>
    posteriors(band, [shared, lengthEvidence(band, lengthsA, lengthsB, logRatio)], priors);
  let chances = chancesUnder(guess);
  for (let round = 1; round < ROUNDS; round++) {
    chances = chancesUnder(reestimate(band, chances, lengthsA, lengthsB, guess));
  }
  const [loneA, loneB] = loneChances(band, chances);
  return bestPath(band, chances, LEAST_SCORE).map(({ shape, i, j }) => {
    const [down, across] = SHAPES[shape];
    const score = shape < PAIRED ? chances[shape][band.at(i, j)] : down > 0 ? loneA[i] : loneB[j];
    return { a: [i, i + down], b: [j, j + across], score: Math.max(0, score) };
  });
}

/** Needs no model: it goes by lengths, numbers, punctuation, and the words and characters that both texts have. */
export function alignByText(a: readonly string[], b: readonly string[], languages: [Language, Language]): Bead[] {
  return alignByLinks(a, b, textLinks(a, b, languages));
}
