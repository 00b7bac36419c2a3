// Every way to spell some words in some pieces, as one flat list of edges that shrinks with the vocabulary.
import type { Candidate, Word } from './substrings.ts';

/** Probabilities are multiplied along a word, not added as logarithms, so a longer one could round to zero. */
export const LONGEST_WORD = 36;

/** Finds the pieces that begin at a place in a word. */
export class PieceTrie {
  private readonly children = new Map<number, number>();
  private readonly pieces = [-1];

  constructor(
    candidates: readonly Candidate[],
    private readonly alphabet: number,
  ) {
    for (const [piece, { characters }] of candidates.entries()) {
      let node = 0;
      for (const character of characters) {
        const key = node * alphabet + character;
        if (!this.children.has(key)) this.children.set(key, this.pieces.push(-1) - 1);
        node = this.children.get(key)!;
      }
      this.pieces[node] = piece;
    }
  }

  /** In the order of their starts. */
  forEachMatch(characters: readonly number[], visit: (piece: number, start: number, end: number) => void): void {
    for (let start = 0; start < characters.length; start++) {
      let node: number | undefined = 0;
      for (let end = start + 1; end <= characters.length; end++) {
        node = this.children.get(node * this.alphabet + characters[end - 1]);
        if (node === undefined) break;
        if (this.pieces[node] >= 0) visit(this.pieces[node], start, end);
      }
    }
  }
}

/** An edge is piece · 4096 + start · 64 + end, so there may be 2^19 pieces. */
export class Lattice {
  private readonly edges: Int32Array;
  /** Where each word's edges end. */
  private readonly ends: Int32Array;

  constructor(
    private readonly words: readonly Word[],
    trie: PieceTrie,
  ) {
    const edges: number[] = [];
    this.ends = Int32Array.from(words, ({ characters }) => {
      trie.forEachMatch(characters, (piece, start, end) => edges.push((piece << 12) | (start << 6) | end));
      return edges.length;
    });
    this.edges = Int32Array.from(edges);
  }

  /** How often each piece is expected in the words, by the forward-backward algorithm. */
  expectedCounts(probabilities: Float64Array): Float64Array {
    const { edges, ends, words } = this;
    const expected = new Float64Array(probabilities.length);
    const [forward, backward] = [new Float64Array(LONGEST_WORD + 1), new Float64Array(LONGEST_WORD + 1)];
    for (let word = 0, first = 0; word < words.length; first = ends[word++]) {
      const { length } = words[word].characters;
      forward.fill(0, 1, length + 1)[0] = 1;
      for (let at = first; at < ends[word]; at++) {
        const edge = edges[at];
        forward[edge & 63] += forward[(edge >> 6) & 63] * probabilities[edge >> 12];
      }
      backward.fill(0, 0, length)[length] = words[word].count / forward[length];
      for (let at = ends[word] - 1; at >= first; at--) {
        const edge = edges[at];
        const onward = backward[edge & 63] * probabilities[edge >> 12];
        backward[(edge >> 6) & 63] += onward;
        expected[edge >> 12] += forward[(edge >> 6) & 63] * onward;
      }
    }
    return expected;
  }

  /** Forgets the pieces whose probability is zero. */
  shrink(probabilities: Float64Array): void {
    const { edges, ends } = this;
    for (let word = 0, at = 0, kept = 0; word < ends.length; ends[word++] = kept) {
      for (; at < ends[word]; at++) if (probabilities[edges[at] >> 12] > 0) edges[kept++] = edges[at];
    }
  }
}
