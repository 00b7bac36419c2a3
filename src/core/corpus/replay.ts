// Edits as they are stored, and how a log of them becomes rows again. Each names the revision that it was made from,
// so tabs write without asking one another, and two edits of the same revision leave both rows instead of the later.
import type { Row } from '../rows/row.ts';
import { type Edit, type Entry, findEntry } from './entries.ts';

/** A revision of 0 stands for no row. */
type StoredEdit = readonly [key: string, from: number, to: number, row?: Row];

/** Few enough to be read between two frames. */
const EDITS_IN_A_PIECE = 2000;

/** Added to a key, it makes the key of a row that stands right after it. */
const TWIN = '~';

/** Whether a row is the second result of editing one row in two tabs at once. */
export function isTwin(key: string): boolean {
  return key.endsWith(TWIN);
}

export function* encodeEdits(edits: readonly Edit[]): Generator<Uint8Array> {
  for (let start = 0; start < edits.length; start += EDITS_IN_A_PIECE) {
    const piece = edits.slice(start, start + EDITS_IN_A_PIECE).map(({ key, before, after }): StoredEdit => {
      const from = before?.revision ?? 0;
      return after ? [key, from, after.revision, after.row] : [key, from, 0];
    });
    yield new TextEncoder().encode(JSON.stringify(piece));
  }
}

export class Replay {
  /** How many edits were read. */
  count = 0;
  /** How many of them were made from a revision that was no longer there. */
  conflicts = 0;
  private readonly net = new Map<string, Edit>();

  constructor(private readonly start: readonly Entry[] = []) {}

  read(piece: Uint8Array): void {
    for (const stored of JSON.parse(new TextDecoder().decode(piece)) as StoredEdit[]) this.apply(stored);
  }

  /** What takes `start` to the rows that all the pieces leave, one edit a key. */
  get edits(): Edit[] {
    return [...this.net.values()];
  }

  private stateOf(key: string): Edit {
    const edited = this.net.get(key);
    if (edited) return edited;
    const entry = findEntry(this.start, key);
    return { key, before: entry, after: entry };
  }

  private apply([named, from, revision, row]: StoredEdit): void {
    this.count++;
    let state = this.stateOf(named);
    if ((state.after?.revision ?? 0) !== from) this.conflicts++;
    while (state.after && state.after.revision !== from) state = this.stateOf(state.key + TWIN);
    const { key, before } = state;
    if (row || before) this.net.set(key, { key, before, after: row && { key, revision, row } });
    else this.net.delete(key);
  }
}
