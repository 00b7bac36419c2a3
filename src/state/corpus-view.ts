// What the Corpus screen shows: which view, and the rows that its search has found.
import { create } from 'zustand';
import { placeOf } from '../core/corpus/entries.ts';
import { type Filter, matcherOf, searchText } from '../core/corpus/filters.ts';
import { deleteRows, type Entry, scanRows, selectRow, useCorpus } from './corpus.ts';

export type CorpusView = 'rows' | 'terms' | 'articles' | 'suggestions';

interface ViewState {
  readonly view: CorpusView;
  readonly query: string;
  readonly filter: Filter;
  /** As they were when found, so a row stays in view while it is edited. Absent when every row is shown. */
  readonly found?: readonly Entry[];
  readonly searching: boolean;
}

export const useCorpusView = create<ViewState>(() => ({ view: 'rows', query: '', filter: 'all', searching: false }));

/** A long search shows what it has found this often. */
const SHOW_EVERY_MS = 40;

let running: AbortController | undefined;

/** `scanRows` for a scan that a later one may replace. Resolves to whether it came to its end. */
async function scanUnlessAborted(visit: (slice: readonly Entry[]) => void, signal: AbortSignal): Promise<boolean> {
  await scanRows(visit, signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  return !signal.aborted;
}

/** With `select`, the first row that is found is opened, unless the open one is found too. */
async function search(select: boolean): Promise<void> {
  running?.abort();
  const { query, filter } = useCorpusView.getState();
  if (!query.trim() && filter === 'all') return useCorpusView.setState({ found: undefined, searching: false });
  running = new AbortController();
  const { entries, selectedKey } = useCorpus.getState();
  const matches = matcherOf(query, filter, entries);
  const found: Entry[] = [];
  let shownAt = performance.now();
  const visit = (slice: readonly Entry[]): void => {
    found.push(...slice.filter(matches));
    if (!select || performance.now() - shownAt < SHOW_EVERY_MS) return;
    useCorpusView.setState({ found: [...found], searching: true });
    shownAt = performance.now();
  };
  if (!(await scanUnlessAborted(visit, running.signal))) return;
  useCorpusView.setState({ found, searching: false });
  const untouched = useCorpus.getState().selectedKey === selectedKey;
  if (select && untouched && found.length > 0 && found[placeOf(found, selectedKey ?? '')]?.key !== selectedKey) {
    selectRow(found[0].key);
  }
}

export function setView(view: CorpusView): void {
  useCorpusView.setState({ view });
}

/** Shows the rows that hold the query and pass the filter; by default, all. */
export function showRows(query = '', filter: Filter = 'all'): void {
  useCorpusView.setState({ view: 'rows', query, filter });
  void search(true);
}

/** Keeps the search up to date and the rows ready for the next, until the returned function is called. */
export function followCorpus(): () => void {
  let preparing: AbortController;
  const prepare = (): void => {
    preparing = new AbortController();
    void scanUnlessAborted((slice) => slice.forEach(searchText), preparing.signal);
  };
  prepare();
  const unsubscribe = useCorpus.subscribe((now, before) => {
    if (now.layout === before.layout) return;
    preparing.abort();
    prepare();
    if (now.corpusId === before.corpusId) return void search(false);
    useCorpusView.setState({ query: '', filter: 'all' });
    void search(false);
  });
  return () => {
    unsubscribe();
    preparing.abort();
    // A row that another screen adds must be in view when she comes back.
    showRows();
  };
}

/** Opens the row that is this many places on among those shown. */
export function moveSelection(steps: number): void {
  const { entries, selectedKey = '' } = useCorpus.getState();
  const shown = useCorpusView.getState().found ?? entries;
  if (shown.length === 0) return;
  const place = placeOf(shown, selectedKey);
  // From a row that is not shown, `place` is already the next one's.
  const from = shown[place]?.key !== selectedKey && steps > 0 ? place - 1 : place;
  selectRow(shown[Math.max(0, Math.min(from + steps, shown.length - 1))].key);
}

/** Deletes the open row, and opens its neighbour among those shown. */
export function deleteSelected(): void {
  const key = useCorpus.getState().selectedKey;
  if (key === undefined) return;
  moveSelection(1);
  if (useCorpus.getState().selectedKey === key) moveSelection(-1);
  deleteRows([key]);
}
