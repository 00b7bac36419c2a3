// A model's normalisation rules, precompiled by SentencePiece: the size of a Darts double-array trie over UTF-8, the
// trie, and then the replacement strings, each ended by a zero byte. The trie is walked where it lies, with no unpacking.
import { damagedFile } from './spm-file.ts';

export interface Replacement {
  /** How many bytes of the input it replaces. */
  readonly length: number;
  readonly utf8: Uint8Array;
}

const HAS_LEAF = 1 << 8;
const LABEL = 0x800000ff | 0;
const VALUE = 0x7fffffff;

function childOffset(unit: number): number {
  return (unit >>> 10) << ((unit & (1 << 9)) >>> 6);
}

export class CharacterMap {
  private readonly units: Int32Array = new Int32Array(1);
  private readonly replacements: Uint8Array = new Uint8Array();

  constructor(blob: Uint8Array) {
    if (blob.length === 0) return;
    const size = blob.length > 4 ? new DataView(blob.buffer, blob.byteOffset).getUint32(0, true) : 0;
    if (size === 0 || size % 4 !== 0 || 4 + size > blob.length) throw damagedFile();
    // Copied, because the trie need not be aligned within the file.
    this.units = new Int32Array(new Uint8Array(blob.subarray(4, 4 + size)).buffer);
    this.replacements = blob.subarray(4 + size);
  }

  /** The longest rule that matches at `start`. */
  match(input: Uint8Array, start: number): Replacement | undefined {
    const { units, replacements } = this;
    let length = 0;
    let value = 0;
    let node = childOffset(units[0]);
    for (let at = start; at < input.length; at++) {
      node ^= input[at];
      if (node >= units.length || (units[node] & LABEL) !== input[at]) break;
      const unit = units[node];
      node ^= childOffset(unit);
      if (unit & HAS_LEAF) {
        length = at + 1 - start;
        value = units[node] & VALUE;
      }
    }
    return length > 0 ? { length, utf8: replacements.subarray(value, replacements.indexOf(0, value)) } : undefined;
  }
}
