// SentencePiece's unigram encoder. Pieces and offsets equal the library's, so ties and rounding follow it exactly.
import { ByteTrie, NONE, ROOT } from './byte-trie.ts';
import { Normalizer } from './normalizer.ts';
import { PIECE_TYPE, pieceText, readSpmFile, type SpmPiece } from './spm-file.ts';
import { bytePiece, characterLength } from './utf8.ts';

export { appendPieces, dropLastPieces } from './spm-file.ts';

/**
 * A piece with its range in code points of the original text. Where one character gives several pieces, as in byte
 * fallback, the last has the character's range and the others are empty.
 */
export interface Piece {
  readonly piece: string;
  readonly start: number;
  readonly end: number;
}

export interface EncodeOptions {
  /** The text is a fragment from the middle of a sentence: it gets no dummy prefix, and a leading space stays as ▁. */
  readonly continues?: boolean;
}

const UNKNOWN_PENALTY = 10;
/** Below this a path's score is reset to zero, before float32 grows too coarse to rank paths. */
const RESET_BELOW = -100_000;

function searchScore({ type, score, utf8 }: SpmPiece): number {
  // Positive, so that a user-defined piece beats any other way of spelling it.
  return type === PIECE_TYPE.userDefined ? 0.1 * (utf8.length - 1) : score;
}

export class SentencePiece {
  private readonly pieces: readonly SpmPiece[];
  /** Decoded when first used, since most of a large vocabulary never is. */
  private readonly texts: (string | undefined)[];
  private readonly scores: Float32Array;
  private readonly unknownScore: number;
  private readonly trie: ByteTrie;
  private readonly normalizer: Normalizer;
  private readonly byteFallback: boolean;

  constructor(bytes: Uint8Array) {
    const file = readSpmFile(bytes);
    const { normal, userDefined } = PIECE_TYPE;
    this.pieces = file.pieces;
    this.texts = file.pieces.map(() => undefined);
    this.scores = new Float32Array(file.pieces.map(searchScore));
    const lowest = file.pieces.reduce((min, { type, score }) => (type === normal ? Math.min(min, score) : min), 0);
    this.unknownScore = Math.fround(lowest - UNKNOWN_PENALTY);
    this.trie = new ByteTrie(
      file.pieces.map(({ type, utf8 }) => (type === normal || type === userDefined ? utf8 : undefined)),
    );
    this.normalizer = new Normalizer(file);
    this.byteFallback = file.byteFallback;
  }

  /** Without byte fallback, a run of unknown characters is one piece, spelled as normalised. */
  encode(text: string, { continues = false }: EncodeOptions = {}): Piece[] {
    const { utf8, origins } = this.normalizer.normalize(text, continues);
    const { starts, ids } = this.search(utf8);
    const pieces: Piece[] = [];
    for (let end = utf8.length; end > 0;) {
      const id = ids[end];
      let start = starts[end];
      if (id !== NONE) {
        const piece = (this.texts[id] ??= pieceText(this.pieces[id].utf8));
        pieces.push({ piece, start: origins[start], end: origins[end] });
      } else if (this.byteFallback) {
        for (let at = end - 1; at >= start; at--) {
          pieces.push({ piece: bytePiece(utf8[at]), start: origins[start], end: origins[at + 1] });
        }
      } else {
        while (start > 0 && ids[start] === NONE) start = starts[start];
        pieces.push({ piece: pieceText(utf8.subarray(start, end)), start: origins[start], end: origins[end] });
      }
      end = start;
    }
    return pieces.reverse();
  }

  /** The text as pieces spell it, with ▁ for each space and for the dummy prefix. */
  normalize(text: string, { continues = false }: EncodeOptions = {}): string {
    return pieceText(this.normalizer.normalize(text, continues).utf8);
  }

  /** The log-probability with which the search counts a piece; undefined for one that it cannot match in a text. */
  score(piece: string): number | undefined {
    let node = ROOT;
    for (const byte of new TextEncoder().encode(piece)) {
      node = this.trie.child(node, byte);
      if (node === NONE) return undefined;
    }
    const id = this.trie.value(node);
    return id === NONE ? undefined : this.scores[id];
  }

  /** Viterbi. For each byte offset: the start and id of the last piece on the best path there (NONE if unknown). */
  private search(utf8: Uint8Array): { starts: number[]; ids: number[] } {
    const { trie, scores } = this;
    const filled = (value: number): number[] => Array<number>(utf8.length + 1).fill(value);
    const best = filled(-Infinity);
    const starts = filled(0);
    const ids = filled(NONE);
    let frontier = 0;
    const offer = (start: number, end: number, id: number, score: number): void => {
      const total = Math.fround(best[start] + score);
      if (total <= best[end]) return;
      best[end] = total;
      starts[end] = start;
      ids[end] = id;
      frontier = Math.max(frontier, end);
    };

    best[0] = 0;
    for (let start = 0; start < utf8.length;) {
      const base = best[start];
      if (base < RESET_BELOW) for (let at = start; at <= frontier; at++) best[at] = Math.fround(best[at] - base);
      const next = Math.min(start + characterLength(utf8[start]), utf8.length);
      let known = false;
      for (let end = start + 1, node = ROOT; end <= utf8.length; end++) {
        node = trie.child(node, utf8[end - 1]);
        if (node === NONE) break;
        const id = trie.value(node);
        if (id === NONE) continue;
        offer(start, end, id, scores[id]);
        known ||= end === next;
      }
      if (!known) offer(start, next, NONE, this.unknownScore);
      start = next;
    }
    return { starts, ids };
  }
}
