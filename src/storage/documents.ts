// Edits and settings: small changes that come often. They are written unread, since a closing page cannot wait.
import { type Edit, WRITER } from '../core/corpus/entries.ts';
import { encodeEdits } from '../core/corpus/replay.ts';
import { announceChange } from './corpora.ts';
import { explainWriteError, openDatabase } from './database.ts';
import { tellOtherTabs } from './other-tabs.ts';

export type Change =
  | { readonly kind: 'editRows'; readonly corpusId: string; readonly edits: readonly Edit[] }
  | { readonly kind: 'putSetting'; readonly name: string; readonly value: unknown };

/** Of two changes with the same subject, only the later need be saved. Every edit builds on the one before. */
export function subjectOf(change: Change): unknown {
  return change.kind === 'putSetting' ? change.name : change;
}

export async function readSettings(): Promise<Record<string, unknown>> {
  const { store } = (await openDatabase()).transaction('settings');
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

/** Writes all of the changes or none. */
export async function writeChanges(changes: readonly Change[]): Promise<void> {
  const byCorpus = Map.groupBy(
    changes.filter((change) => change.kind === 'editRows'),
    (change) => change.corpusId,
  );
  const records = [...byCorpus].flatMap(([corpusId, steps]) =>
    Array.from(encodeEdits(steps.flatMap((step) => step.edits)), (piece) => ({ corpusId, writer: WRITER, piece })),
  );
  const settings = changes.filter((change) => change.kind === 'putSetting');
  const transaction = (await openDatabase()).transaction(['edits', 'settings'], 'readwrite');
  const requests = [
    ...records.map((record) => transaction.objectStore('edits').add(record)),
    ...settings.map(({ name, value }) => transaction.objectStore('settings').put(value, name)),
  ];
  // Without this the commit waits for each request's event, which a closing page never handles.
  transaction.commit();
  try {
    await Promise.all([...requests, transaction.done]);
  } catch (error) {
    throw explainWriteError(transaction.error ?? error);
  }
  if (records.length > 0) announceChange();
  if (settings.length > 0) tellOtherTabs('settings');
}
