// The candidates for a unigram vocabulary: every character, and the substrings that recur.

const LONGEST = 16;

/** Characters are numbered from 0, and so are the pieces, of which the first are the characters themselves. */
export interface Word {
  readonly characters: readonly number[];
  readonly count: number;
}

export type Candidate = Word;

/** Grows substrings a character at a time, and only where the shorter one recurs. */
export async function findCandidates(
  words: readonly Word[],
  alphabet: number,
  most: number,
  pause: () => Promise<void>,
): Promise<Candidate[]> {
  const characters = Array.from({ length: alphabet }, (_, character) => ({ characters: [character], count: 0 }));
  // Each word is followed by -1, which nothing grows over.
  const text = Int32Array.from(words.flatMap((word) => [...word.characters, -1]));
  const counts = Int32Array.from(words.flatMap((word) => [...word.characters.map(() => word.count), 0]));
  text.forEach((character, at) => character >= 0 && (characters[character].count += counts[at]));

  const found: { at: number; length: number; count: number; redundant: boolean }[] = [];
  /** The substring of the current length that starts at each place, as an index of `level`. */
  const ids = text.slice();
  let level: { count: number; redundant?: boolean }[] = characters;
  let open = [...text.keys()].filter((at) => text[at] >= 0);
  for (let length = 2; length <= LONGEST && open.length > 0; length++) {
    await pause();
    const longer: (typeof found)[number][] = [];
    const prefixes: number[] = [];
    const known = new Map<number, number>();
    open = open.filter((at) => text[at + length - 1] >= 0);
    for (const at of open) {
      const key = ids[at] * alphabet + text[at + length - 1];
      let id = known.get(key);
      if (id === undefined) {
        known.set(key, (id = longer.push({ at, length, count: 0, redundant: false }) - 1));
        prefixes.push(ids[at]);
      }
      longer[id].count += counts[at];
      ids[at] = id;
    }
    for (const [id, substring] of longer.entries()) {
      // One that always goes on in the same way is of no use beside the longer one.
      if (level[prefixes[id]].count === substring.count) level[prefixes[id]].redundant = true;
      if (substring.count > 1) found.push(substring);
    }
    open = open.filter((at) => longer[ids[at]].count > 1);
    level = longer;
  }
  const best = found
    .filter(({ redundant }) => !redundant)
    .sort((a, b) => b.count * b.length - a.count * a.length)
    .slice(0, most);
  return [
    ...characters,
    ...best.map(({ at, length, count }) => ({ characters: [...text.subarray(at, at + length)], count })),
  ];
}
