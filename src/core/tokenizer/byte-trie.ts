export const ROOT = 0;
export const NONE = -1;

/**
 * A trie over bytes, kept as one open-addressed hash table of edges, so that building it allocates two arrays however
 * many keys there are. A node is the slot of the edge that leads to it.
 */
export class ByteTrie {
  /** Parent node * 256 + byte, or NONE for a free slot. */
  private readonly edges: Int32Array;
  private readonly values: Int32Array;
  private readonly shift: number;

  /** Each key's value is its index. Keys left undefined only hold their place. */
  constructor(keys: readonly (Uint8Array | undefined)[]) {
    const bytes = keys.reduce((sum, key) => sum + (key?.length ?? 0), 0);
    this.shift = Math.clz32(Math.ceil(1.5 * bytes) + 2);
    this.edges = new Int32Array(2 ** (32 - this.shift)).fill(NONE);
    this.values = new Int32Array(this.edges.length).fill(NONE);
    // No edge leads to the root, so its slot is filled with a value that no edge has.
    this.edges[ROOT] = NONE - 1;
    keys.forEach((key, index) => {
      if (!key) return;
      let node = ROOT;
      for (const byte of key) {
        const edge = (node << 8) | byte;
        node = this.slotOf(edge);
        this.edges[node] = edge;
      }
      this.values[node] = index;
    });
  }

  child(node: number, byte: number): number {
    const slot = this.slotOf((node << 8) | byte);
    return this.edges[slot] === NONE ? NONE : slot;
  }

  /** The index of the key that ends at this node, or NONE. */
  value(node: number): number {
    return this.values[node];
  }

  /** The length of the longest key at `start`, or 0. */
  longestMatch(input: Uint8Array, start: number): number {
    let length = 0;
    for (let at = start, node = ROOT; at < input.length; at++) {
      node = this.child(node, input[at]);
      if (node === NONE) break;
      if (this.values[node] !== NONE) length = at + 1 - start;
    }
    return length;
  }

  private slotOf(edge: number): number {
    const { edges } = this;
    let slot = Math.imul(edge, 0x9e3779b1) >>> this.shift;
    while (edges[slot] !== edge && edges[slot] !== NONE) slot = (slot + 1) & (edges.length - 1);
    return slot;
  }
}
