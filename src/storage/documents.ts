// Rows and settings: small records that change often.
import { explainWriteError, openDatabase, type RowRecord } from './database.ts';

export type Change =
  | { readonly kind: 'putRow'; readonly record: RowRecord }
  | { readonly kind: 'deleteRow'; readonly record: RowRecord }
  | { readonly kind: 'putSetting'; readonly name: string; readonly value: unknown };

/** Two changes with the same subject write the same record, so only the later need be saved. */
export function subjectOf(change: Change): string {
  return change.kind === 'putSetting' ? `setting/${change.name}` : `row/${change.record.corpusId}/${change.record.key}`;
}

const tab = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
let lastTick = 0;

/** Keys rise with time, and two tabs never make the same one. */
export function newRowKey(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 1000);
  return `${lastTick.toString(36).padStart(11, '0')}-${tab}`;
}

export async function readCorpus(corpusId: string): Promise<RowRecord[]> {
  // An array sorts after every string.
  return (await openDatabase()).getAll('rows', IDBKeyRange.bound([corpusId], [corpusId, []]));
}

export async function readSettings(): Promise<Record<string, unknown>> {
  const { store } = (await openDatabase()).transaction('settings');
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

/** Writes all of the changes or none. */
export async function writeChanges(changes: readonly Change[]): Promise<void> {
  const transaction = (await openDatabase()).transaction(['rows', 'settings'], 'readwrite');
  const rows = transaction.objectStore('rows');
  const write = async (change: Change) => {
    if (change.kind === 'putSetting') return transaction.objectStore('settings').put(change.value, change.name);
    return change.kind === 'putRow'
      ? rows.put(change.record)
      : rows.delete([change.record.corpusId, change.record.key]);
  };
  const requests = changes.map(write);
  // Without this the commit waits for each request's event, which a closing page never handles.
  transaction.commit();
  try {
    await Promise.all([...requests, transaction.done]);
  } catch (error) {
    throw explainWriteError(transaction.error ?? error);
  }
}
