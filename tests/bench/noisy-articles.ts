// Makes loose article pairs out of parallel sentences, and scores an alignment of them.
import type { Bead } from '../../src/core/align/align.ts';
import type { Random } from '../../src/core/random.ts';

const DROPPED = 0.2;
const MERGED = 0.1;

export interface NoisyPair {
  readonly a: string[];
  readonly b: string[];
  readonly gold: Pick<Bead, 'a' | 'b'>[];
}

/**
 * Each side loses each sentence with a chance of a fifth. One row in ten is joined to the next on one side, picked at
 * random; if that side has lost one of the two, the other stands alone.
 */
export function noisyPair(rows: readonly (readonly string[])[], spaces: readonly string[], random: Random): NoisyPair {
  const sides: string[][] = [[], []];
  const gold: NoisyPair['gold'] = [];
  function add(group: readonly string[][], joined: number): void {
    const [a, b] = sides.map((sentences, side): [number, number] => {
      const first = sentences.length;
      const kept = group.map((row) => row[side]).filter(Boolean);
      sentences.push(...(side === joined && kept.length > 0 ? [kept.join(spaces[side])] : kept));
      return [first, sentences.length];
    });
    if (a[1] > a[0] && b[1] > b[0]) gold.push({ a, b });
  }
  const left = rows.map((row) => row.map((text) => (random.next() < DROPPED ? '' : text)));
  for (let i = 0; i < left.length; i++) {
    const side = random.integer(2);
    const merges = random.next() < MERGED && left[i][side] && left[i + 1]?.[side];
    if (merges) add([left[i], left[++i]], side);
    else add([left[i]], -1);
  }
  return { a: sides[0], b: sides[1], gold };
}

/** The proposed pairs, each right only if both of its ranges are exactly a true pair's. Lone sentences earn nothing. */
export function judge({ gold }: NoisyPair, beads: readonly Bead[]): { score: number; right: boolean }[] {
  const keyOf = ({ a, b }: Pick<Bead, 'a' | 'b'>): string => [...a, ...b].join();
  const keys = new Set(gold.map(keyOf));
  return beads
    .filter(({ a, b }) => a[1] > a[0] && b[1] > b[0])
    .map((bead) => ({ score: bead.score, right: keys.has(keyOf(bead)) }));
}
