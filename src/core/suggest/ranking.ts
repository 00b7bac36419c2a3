// A suggestion's rank is how new it is, from 0 to 1, times what its shape and its examples are worth.
import { spanFromUtf16 } from '../rows/spans.ts';
import type { Language, Row } from '../rows/row.ts';
import type { Candidate, Place, Shape } from './candidates.ts';
import type { Suggestion } from './contract.ts';

export interface Ranked {
  readonly candidate: Candidate;
  readonly score: number;
}

const SHAPE_WORTH: Readonly<Record<Shape, number>> = { run: 1, word: 0.8, phrase: 0.5, fragment: 0.4 };

/** A second example counts for much and a hundredth for little. */
export function worthOf({ shape, examples }: Candidate, novelty: number): number {
  // A phrase that recurs is no accident of word order.
  const worth = SHAPE_WORTH[shape === 'phrase' && examples > 1 ? 'word' : shape];
  return novelty * worth * (1 + Math.log1p(Math.log2(examples)));
}

export function byScore(a: Ranked, b: Ranked): number {
  return b.score - a.score;
}

/** Whether the two were only ever seen in one place, one inside the other. */
function sameFind(a: Candidate, b: Candidate): boolean {
  const [p, q] = [a.places[0], b.places[0]];
  return a.examples === b.examples && p.row === q.row && p.start < q.end && q.start < p.end;
}

/**
 * Leaves out what repeats a better candidate: a cut of the same find, or a chance phrase around a known one. A phrase
 * that recurs around a name stays, since スエズ and スエズ運河 may each be the term.
 */
export function isRedundant(candidate: Candidate, better: readonly Ranked[]): boolean {
  // A dictionary's cut inside a stretch of Han is a guess, where a space is not.
  const recurs = candidate.shape === 'word' && candidate.examples > 1 && !/\p{sc=Han}/u.test(candidate.key);
  const standsAlone = candidate.shape === 'run' || recurs;
  return better.some(({ candidate: other }) => {
    const around = candidate.key.includes(other.key);
    if (around && candidate.examples > 1) return false;
    return sameFind(candidate, other) ? !standsAlone : around && candidate.shape === 'phrase';
  });
}

export function suggestionOf(
  { text, examples }: Candidate,
  { row, start, end }: Place,
  rows: readonly Row[],
  target: Language,
): Suggestion {
  const { texts } = rows[row];
  return { text, examples, sample: { texts, span: spanFromUtf16(texts[target], start, end) } };
}
