// Compiles the platform's NFKC into the character map that ../character-map.ts reads, so that a new .spm file carries
// its own normalisation to any runtime.

/** No later code point has a decomposition. */
const LAST_MAPPED = 0x2fa1d;
/** The trie comes in blocks of this many units, and a node's children lie in one block. */
const BLOCK = 256;
/** Free units are sought this far back. Older gaps stay unused, which keeps the search short. */
const WINDOW = 2 * BLOCK;
const HAS_LEAF = 1 << 8;
/** Marks a unit that holds a value. No label matches it, so it also fills the unused ones. */
const LEAF = 1 << 31;
const HALF_WIDTH_KANA = { first: 0xff66, last: 0xff9d, marks: ['\uff9e', '\uff9f'] };

interface Rule {
  readonly key: Uint8Array;
  /** Where its replacement begins. */
  readonly value: number;
}

function replacements(): Map<string, string> {
  const rules = new Map<string, string>();
  function add(from: string, to = from.normalize('NFKC')): void {
    if (from !== to) rules.set(from, to);
  }
  for (let point = 1; point <= LAST_MAPPED; point++) {
    const character = String.fromCodePoint(point);
    if (/[\p{White_Space}\u200b\ufeff▁]/u.test(character)) add(character, ' ');
    else if (/\p{Cc}/u.test(character)) add(character, '');
    else for (const spelling of [character, character.normalize('NFD')]) add(spelling);
  }
  for (let point = HALF_WIDTH_KANA.first; point <= HALF_WIDTH_KANA.last; point++) {
    for (const mark of HALF_WIDTH_KANA.marks) add(String.fromCodePoint(point) + mark);
  }
  return rules;
}

/** A Darts double array: the child of a node by a byte is at the node's base XOR that byte, and its value at the base. */
function doubleArray(rules: readonly Rule[]): Int32Array {
  const units = new Map([[0, 0]]);
  const bases = new Set([0]);
  let top = 0;
  function place(node: number, below: readonly Rule[], depth: number): void {
    const children = Map.groupBy(below, ({ key }) => key[depth] ?? 0);
    const labels = [...children.keys()];
    let base = Math.max(0, top - WINDOW);
    while (bases.has(base) || labels.some((label) => units.has(base ^ label))) base++;
    bases.add(base);
    top = Math.max(top, base);
    units.set(node, units.get(node)! | ((node ^ base) << 10) | (children.has(0) ? HAS_LEAF : 0));
    for (const [label, [{ value }]] of children) units.set(base ^ label, label || LEAF | value);
    for (const [label, group] of children) if (label) place(base ^ label, group, depth + 1);
  }
  place(0, rules, 0);
  return Int32Array.from({ length: (Math.floor(top / BLOCK) + 1) * BLOCK }, (_, at) => units.get(at) ?? LEAF);
}

function compile(): Uint8Array {
  const encoder = new TextEncoder();
  const strings: number[] = [];
  const rules = Array.from(replacements(), ([from, to]) => {
    const value = strings.length;
    strings.push(...encoder.encode(to), 0);
    return { key: encoder.encode(from), value };
  });
  const trie = new Uint8Array(doubleArray(rules).buffer);
  const blob = new Uint8Array(4 + trie.length + strings.length);
  new DataView(blob.buffer).setUint32(0, trie.length, true);
  blob.set(trie, 4);
  blob.set(strings, 4 + trie.length);
  return blob;
}

let compiled: Uint8Array | undefined;

/** NFKC, with every kind of white space made a plain space and control characters dropped. */
export function nfkcMap(): Uint8Array {
  return (compiled ??= compile());
}
