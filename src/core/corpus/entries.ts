// A corpus as the workbench keeps it: rows sorted by key, and the edits that take one state of it to the next.
import type { Row } from '../rows/row.ts';

export interface Entry {
  /** Unique, and sorts in the order in which rows were added. */
  readonly key: string;
  /** Tells this state of the row from its others, so that an edit can say which one it was made from. */
  readonly revision: number;
  readonly row: Row;
}

/** Without `before` it adds a row, and without `after` it deletes one. */
export interface Edit {
  readonly key: string;
  readonly before?: Entry;
  readonly after?: Entry;
}

/** Small enough for V8 to keep unboxed, and never 0. */
export function newRevision(): number {
  return 1 + Math.floor(Math.random() * (2 ** 30 - 1));
}

/** Names this tab or worker. */
export const WRITER: string = newRevision().toString(36);
let lastTick = 0;

/** Keys rise with time, and two tabs never make the same one. */
export function newRowKey(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 1000);
  return `${lastTick.toString(36).padStart(11, '0')}-${WRITER}`;
}

/** The edit that puts `row` in the place of an entry, or at the end. */
export function editTo(row: Row, revision: number, before?: Entry): Edit {
  const key = before?.key ?? newRowKey();
  return { key, before, after: { key, revision, row } };
}

/** Where a key is, or would go, among items that are sorted by key. */
export function placeOf(items: readonly { readonly key: string }[], key: string): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle].key < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function findEntry(entries: readonly Entry[], key: string | undefined): Entry | undefined {
  const entry = key === undefined ? undefined : entries.at(placeOf(entries, key));
  return entry?.key === key ? entry : undefined;
}

/** No two of the edits may have the same key. */
export function applyEdits(entries: readonly Entry[], edits: readonly Edit[]): Entry[] {
  if (edits.length === 1) {
    const [{ key, before, after }] = edits;
    return entries.toSpliced(placeOf(entries, key), before ? 1 : 0, ...(after ? [after] : []));
  }
  const merged: Entry[] = [];
  let next = 0;
  for (const { key, before, after } of edits.toSorted((a, b) => (a.key < b.key ? -1 : 1))) {
    while (next < entries.length && entries[next].key < key) merged.push(entries[next++]);
    if (before) next++;
    if (after) merged.push(after);
  }
  return merged.concat(entries.slice(next));
}
