// How well outputs use taught terms. Texts are compared in NFKC, since models write that form.
import type { Language } from '../rows/row.ts';
import { findTargets } from './targets.ts';
import { fold } from './writing.ts';

export interface Share {
  readonly count: number;
  readonly of: number;
}

export function percent({ count, of }: Share): number {
  return of === 0 ? 0 : (100 * count) / of;
}

export function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): Share {
  return { count: items.filter(holds).length, of: items.length };
}

export interface TermOutput {
  readonly output: string;
  /** The targets that the source calls for, once for each occurrence. None for a near miss. */
  readonly expected: readonly string[];
  /** A target that a right translation has anyway is not an insertion. */
  readonly reference?: string;
}

export interface TermMeasures {
  /** Of the outputs that should hold terms: those that hold them all, */
  readonly recall: Share;
  /** those that hold a taught term other than their own, */
  readonly otherTerm: Share;
  /** and those that hold their own more often than the source does. */
  readonly repeated: Share;
  /** Of the outputs that should hold none: those that hold one. */
  readonly falseInsertions: Share;
}

export function measureTerms(
  outputs: readonly TermOutput[],
  targets: readonly string[],
  language: Language,
): TermMeasures {
  const finder = findTargets(targets, language);
  const find = (text: string): string[] => finder(text).map((match) => match.target);
  const times = (list: readonly string[], target: string): number => list.filter((item) => item === target).length;
  const judged = outputs.map(({ output, expected, reference = '' }) => {
    const [found, inReference] = [find(output), find(reference)];
    return {
      hasTerm: expected.length > 0,
      recalled: expected.every((target) => fold(output).includes(fold(target))),
      inserted: found.some((target) => !expected.includes(target) && !inReference.includes(target)),
      repeated: expected.some(
        (target) => times(found, target) > Math.max(times(expected, target), times(inReference, target)),
      ),
    };
  });
  const withTerm = judged.filter((item) => item.hasTerm);
  return {
    recall: shareOf(withTerm, (item) => item.recalled),
    otherTerm: shareOf(withTerm, (item) => item.inserted),
    repeated: shareOf(withTerm, (item) => item.repeated),
    falseInsertions: shareOf(
      judged.filter((item) => !item.hasTerm),
      (item) => item.inserted,
    ),
  };
}
