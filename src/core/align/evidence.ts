// How much likelier some sentences are as translations of each other than as strangers, as a log ratio for each cell
// and shape. Strangers are the document's own other sentences, so what stands in all of them counts for nothing.
import { type Band, firstWhere } from './band.ts';
import type { Link, LinkKind } from './links.ts';
import { WEIGHTS } from './weights.ts';

/** Sentences taken from each side. The first `PAIRED` shapes take from both. */
export const SHAPES = [
  [1, 1],
  [2, 1],
  [1, 2],
  [1, 0],
  [0, 1],
] as const;
export const PAIRED = 3;

/** For each paired shape, a number for the cell at which it begins. */
export type Table = readonly Float32Array[];

export function forEachPair(band: Band, visit: (shape: number, cell: number, i: number, j: number) => void): void {
  for (let shape = 0; shape < PAIRED; shape++) {
    const [down, across] = SHAPES[shape];
    for (let i = 0; i + down <= band.rows; i++) {
      const last = Math.min(band.last[i], band.columns - across);
      for (let j = band.first[i]; j <= last; j++) visit(shape, band.at(i, j), i, j);
    }
  }
}

export function emptyTable(band: Band): Table {
  return Array.from({ length: PAIRED }, () => new Float32Array(band.size));
}

/** For each kind, the share of one side's occurrences that the other side has anywhere. */
function sharesFound(links: readonly Link[], own: 'a' | 'b', other: 'a' | 'b'): Map<LinkKind, number> {
  const counts = new Map<LinkKind, { found: number; all: number }>();
  for (const link of links) {
    const { found, all } = counts.get(link.kind) ?? { found: 0, all: 1 };
    counts.set(link.kind, {
      found: found + Math.min(link[own].length, link[other].length),
      all: all + link[own].length,
    });
  }
  return new Map(Array.from(counts, ([kind, { found, all }]) => [kind, found / all]));
}

/** For a sentence with the link: the cost of not meeting it, and the gain over that of meeting it in one or two. */
function stakes(kind: LinkKind, own: number, other: number, sentences: number, shareFound: number): number[] {
  const { kept, weight } = WEIGHTS.links[kind];
  // What the other side lacks altogether hints at an omission, but only if it has most things of the kind.
  const chance = kept * (other > 0 ? Math.min(1, other / own) : shareFound / own);
  const miss = weight * Math.log(1 - chance);
  const absent = 1 - other / (sentences + 1);
  const hit = (among: number): number => weight * Math.log(chance / (1 - absent ** among) + 1 - chance) - miss;
  return [miss, hit(1), hit(2)];
}

export function linkEvidence(band: Band, links: readonly Link[]): Table {
  const table = emptyTable(band);
  const [missesA, missesB] = [new Float32Array(band.rows), new Float32Array(band.columns)];
  const [foundA, foundB] = [sharesFound(links, 'a', 'b'), sharesFound(links, 'b', 'a')];
  const add = (shape: number, i: number, j: number, gain: number): void => {
    const cell = band.at(i, j);
    if (cell >= 0) table[shape][cell] += gain;
  };
  for (const { kind, a, b } of links) {
    const [missA, oneA, twoA] = stakes(kind, a.length, b.length, band.columns, foundA.get(kind)!);
    const [missB, oneB, twoB] = stakes(kind, b.length, a.length, band.rows, foundB.get(kind)!);
    for (const j of b) missesB[j] += missB;
    for (const [x, i] of a.entries()) {
      missesA[i] += missA;
      for (let y = firstWhere(b.length, (at) => b[at] >= band.first[i]); b[y] <= band.last[i]; y++) {
        const j = b[y];
        add(0, i, j, oneA + oneB);
        // A sentence meets the link once, even if both of the two opposite hold it.
        add(1, i, j, oneA + twoB);
        add(1, i - 1, j, oneA + (a[x - 1] === i - 1 ? 0 : twoB));
        add(2, i, j, twoA + oneB);
        add(2, i, j - 1, (b[y - 1] === j - 1 ? 0 : twoA) + oneB);
      }
    }
  }
  forEachPair(band, (shape, cell, i, j) => {
    table[shape][cell] += totalOf(missesA, i, SHAPES[shape][0]) + totalOf(missesB, j, SHAPES[shape][1]);
  });
  return table;
}

/** The sum over one sentence or two. */
export function totalOf(values: ArrayLike<number>, first: number, count: number): number {
  return values[first] + (count > 1 ? values[first + 1] : 0);
}
