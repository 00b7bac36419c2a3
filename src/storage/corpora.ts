// The list of corpora, and word to the other tabs that one has changed.
import { type CorpusRecord, explainWriteError, openDatabase } from './database.ts';

const CHANNEL = 'yakugo-corpora';

export function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** The listener hears of this tab's changes too. */
export function onCorpusChange(listener: () => void): void {
  new BroadcastChannel(CHANNEL).addEventListener('message', listener);
}

/** A log without a record is listed unnamed, so an edit that crossed its corpus's deletion is not lost. */
export async function listCorpora(): Promise<CorpusRecord[]> {
  const transaction = (await openDatabase()).transaction(['corpora', 'edits']);
  const corpora = await transaction.objectStore('corpora').getAll();
  let log = await transaction.objectStore('edits').index('corpusId').openKeyCursor(null, 'nextunique');
  for (; log; log = await log.continue()) {
    const id = log.key;
    if (!corpora.some((corpus) => corpus.id === id)) corpora.push({ id });
  }
  return corpora.sort((a, b) => (a.id < b.id ? -1 : 1));
}

export async function putCorpus(corpus: CorpusRecord): Promise<void> {
  await (await openDatabase()).put('corpora', corpus).catch((error: unknown) => {
    throw explainWriteError(error);
  });
  announceChange();
}

export async function removeCorpus(id: string): Promise<void> {
  const transaction = (await openDatabase()).transaction(['corpora', 'edits'], 'readwrite');
  const log = transaction.objectStore('edits');
  const places = await log.index('corpusId').getAllKeys(id);
  const requests = [transaction.objectStore('corpora').delete(id), ...places.map((place) => log.delete(place))];
  await Promise.all([...requests, transaction.done]);
  announceChange();
}
