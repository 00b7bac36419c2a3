import { create } from 'zustand';
import type { Row, Texts } from '../core/rows/row.ts';
import type { RowRecord } from '../storage/database.ts';
import { newRowKey, readCorpus } from '../storage/documents.ts';
import { saveQueue } from './saving.ts';

export type Entry = RowRecord;

interface CorpusState {
  readonly corpusId: string;
  /** In the order of their keys. */
  readonly entries: readonly Entry[];
  readonly selectedKey?: string;
  /** What Undo brings back, latest last. */
  readonly deleted: readonly Entry[];
}

export const useCorpus = create<CorpusState>(() => ({ corpusId: 'default', entries: [], deleted: [] }));

export async function loadCorpus(): Promise<void> {
  const entries = await readCorpus(useCorpus.getState().corpusId);
  useCorpus.setState({ entries, selectedKey: entries.at(0)?.key });
}

export function selectRow(key: string): void {
  useCorpus.setState({ selectedKey: key });
}

/** Appends the rows and selects the first. */
export function addRows(rows: readonly Row[]): void {
  if (rows.length === 0) return;
  const { corpusId, entries } = useCorpus.getState();
  const added = rows.map((row) => ({ corpusId, key: newRowKey(), row }));
  useCorpus.setState({ entries: entries.concat(added), selectedKey: added[0].key });
  saveQueue.add(added.map((record) => ({ kind: 'putRow', record })));
}

export function addRow(texts: Texts = {}): void {
  addRows([{ texts, terms: [] }]);
}

export function updateRow(key: string, update: (row: Row) => Row): void {
  const { entries } = useCorpus.getState();
  const index = entries.findIndex((entry) => entry.key === key);
  if (index < 0) return;
  const record = { ...entries[index], row: update(entries[index].row) };
  useCorpus.setState({ entries: entries.with(index, record) });
  saveQueue.add([{ kind: 'putRow', record }]);
}

export function deleteRow(key: string): void {
  const { entries, deleted } = useCorpus.getState();
  const index = entries.findIndex((entry) => entry.key === key);
  if (index < 0) return;
  const neighbour: Entry | undefined = entries[index + 1] ?? entries[index - 1];
  const record = entries[index];
  useCorpus.setState({
    entries: entries.toSpliced(index, 1),
    selectedKey: neighbour?.key,
    deleted: [...deleted, record],
  });
  saveQueue.add([{ kind: 'deleteRow', record }]);
}

export function undoDelete(): void {
  const { entries, deleted } = useCorpus.getState();
  const record = deleted.at(-1);
  if (!record) return;
  const index = entries.findLastIndex((entry) => entry.key < record.key) + 1;
  useCorpus.setState({
    entries: entries.toSpliced(index, 0, record),
    selectedKey: record.key,
    deleted: deleted.slice(0, -1),
  });
  saveQueue.add([{ kind: 'putRow', record }]);
}
