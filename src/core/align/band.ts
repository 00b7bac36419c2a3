// The part of the table of sentence pairs that is searched: all of it for articles, a strip of it for books.
import type { Link } from './links.ts';

/** A table with no more cells than this is searched whole. */
const CELLS = 160_000;
const LEAST_REACH = 30;

type Point = readonly [a: number, b: number];

/** The longest run of points that rises on both sides. */
function longestChain(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((p, q) => p[0] - q[0] || q[1] - p[1]);
  const ends: number[] = [];
  const before = sorted.map((point, index) => {
    const length = firstWhere(ends.length, (at) => sorted[ends[at]][1] >= point[1]);
    ends[length] = index;
    return ends[length - 1] ?? -1;
  });
  const chain: Point[] = [];
  for (let index = ends.at(-1) ?? -1; index >= 0; index = before[index]) chain.push(sorted[index]);
  return chain.reverse();
}

/** Binary search: the first index below `count` from which `holds` is true, or `count`. */
export function firstWhere(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Cell (i, j) stands after i sentences of one side and j of the other. */
export class Band {
  /** For each i, its first and last j. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  readonly size: number;
  private readonly offsets: Int32Array;

  /** Holds the diagonal, and the line through the things that each side names only once. */
  constructor(
    readonly rows: number,
    readonly columns: number,
    links: readonly Link[],
  ) {
    const unique = links.filter(({ a, b }) => a.length === 1 && b.length === 1);
    const chain: Point[] = [[-1, 0], ...longestChain(unique.map(({ a, b }) => [a[0], b[0]])), [rows + 1, columns]];
    const reach = rows * columns <= CELLS ? columns : Math.max(LEAST_REACH, CELLS / rows / 2);
    const guesses = (i: number): number[] => {
      const next = firstWhere(chain.length - 1, (at) => chain[at][0] >= i);
      const [from, to] = [chain[Math.max(next - 1, 0)], chain[Math.max(next, 1)]];
      return [(i * columns) / Math.max(rows, 1), from[1] + ((i - from[0]) * (to[1] - from[1])) / (to[0] - from[0])];
    };
    const lines = { length: rows + 1 };
    this.first = Int32Array.from(lines, (_, i) => Math.max(0, Math.min(...guesses(i - 1)) - reach));
    this.last = Int32Array.from(lines, (_, i) => Math.min(columns, Math.max(...guesses(i + 1)) + reach));
    let size = 0;
    this.offsets = this.first.map((first, i) => {
      const offset = size - first;
      size += this.last[i] - first + 1;
      return offset;
    });
    this.size = size;
  }

  /** The cell's place in an array of `size` numbers, or -1 outside the band. */
  at(i: number, j: number): number {
    return i >= 0 && i <= this.rows && j >= this.first[i] && j <= this.last[i] ? this.offsets[i] + j : -1;
  }
}
