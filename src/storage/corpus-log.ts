// A corpus is stored as the log of its edits, in pieces. A piece's place is its key in the store, which only rises.
// Each piece is read or written in a task of its own, so a long log never holds up the page.
import { type Edit, WRITER } from '../core/corpus/entries.ts';
import { encodeEdits } from '../core/corpus/replay.ts';
import { type EditsRecord, explainWriteError, openDatabase } from './database.ts';

/**
 * Visits the pieces after the place `seen`, or all of them if that is 0, and resolves to the last one's place.
 * Resolves to `undefined` if the log has been rewritten or deleted since.
 */
export async function readLog(
  corpusId: string,
  seen: number,
  visit: (record: EditsRecord) => void,
): Promise<number | undefined> {
  const { store } = (await openDatabase()).transaction('edits');
  if (seen > 0 && (await store.getKey(seen)) === undefined) return undefined;
  let last = seen;
  // Keys first, since a cursor over the values would load a piece that has been seen.
  const places = (await store.index('corpusId').getAllKeys(corpusId)).filter((place) => place > seen);
  let reading = places.length > 0 ? store.get(places[0]) : undefined;
  for (const [index, place] of places.entries()) {
    const record = (await reading)!;
    // The next piece is fetched while this one is parsed.
    if (index + 1 < places.length) reading = store.get(places[index + 1]);
    visit(record);
    last = place;
  }
  return last;
}

/**
 * Appends all of the edits or none, and resolves to the last piece's place. With `replacing`, the place of the log's
 * last piece, they take the place of the whole log; if it has grown since, nothing is written.
 */
export async function writeLog(corpusId: string, edits: readonly Edit[], replacing?: number): Promise<number> {
  const transaction = (await openDatabase()).transaction('edits', 'readwrite');
  const { store } = transaction;
  async function write(): Promise<number> {
    if (replacing !== undefined) {
      const places = await store.index('corpusId').getAllKeys(corpusId);
      if (places.at(-1) !== replacing) return replacing;
      await Promise.all(places.map((place) => store.delete(place)));
    }
    let last = 0;
    for (const piece of encodeEdits(edits)) last = await store.add({ corpusId, writer: WRITER, piece });
    return last;
  }
  const written = write().catch((error: unknown) => {
    // Only a failed request aborts by itself, and half of the pieces must never be committed.
    if (!(error instanceof DOMException)) transaction.abort();
    throw error;
  });
  try {
    return (await Promise.all([written, transaction.done]))[0];
  } catch (error) {
    throw explainWriteError(transaction.error ?? error);
  }
}
