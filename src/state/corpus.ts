// The open corpus, and every way in which the page changes its rows. Each change is one step to undo.
import { create } from 'zustand';
import { applyEdits, type Edit, editTo, type Entry, findEntry, newRevision, placeOf } from '../core/corpus/entries.ts';
import { EMPTY_TALLY, retally, type Tally } from '../core/corpus/tally.ts';
import { pacer } from '../core/pacer.ts';
import type { Row, Texts } from '../core/rows/row.ts';
import { saveQueue } from './saving.ts';

export type { Entry };

interface Step {
  readonly edits: readonly Edit[];
  /** Names the box that was typed in, and when it last was. */
  readonly typing?: { readonly box: string; readonly time: number };
}

interface CorpusState {
  readonly corpusId: string;
  /** In the order of their keys. */
  readonly entries: readonly Entry[];
  readonly tally: Tally;
  /** Rises with every change. */
  readonly version: number;
  /** Rises with every change but that of a single row's content, so that a search need not follow typing. */
  readonly layout: number;
  readonly selectedKey?: string;
  /** Latest last. */
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

const STEPS_KEPT = 1000;
/** Typing with no longer pause than this is undone at once. */
const TYPING_PAUSE_MS = 1000;
const ROWS_IN_A_SLICE = 1000;

export const useCorpus = create<CorpusState>(() => ({
  corpusId: '',
  entries: [],
  tally: EMPTY_TALLY,
  version: 0,
  layout: 0,
  done: [],
  undone: [],
}));

/** The key, or else its nearest neighbour's. */
function keyNear(entries: readonly Entry[], key = ''): string | undefined {
  return (entries.at(placeOf(entries, key)) ?? entries.at(-1))?.key;
}

/** Shows edits without saving them, for those that were read from storage. */
export function showEdits(edits: readonly Edit[], changes: Partial<CorpusState> = {}): void {
  const state = { ...useCorpus.getState(), ...changes };
  const entries = applyEdits(state.entries, edits);
  const inPlace = edits.length === 1 && edits[0].before && edits[0].after;
  useCorpus.setState({
    ...state,
    entries,
    tally: retally(state.tally, edits),
    version: state.version + 1,
    layout: state.layout + (inPlace ? 0 : 1),
    selectedKey: keyNear(entries, state.selectedKey),
  });
}

function save(edits: readonly Edit[], changes: Partial<CorpusState>): void {
  showEdits(edits, changes);
  if (edits.length > 0) saveQueue.add([{ kind: 'editRows', corpusId: useCorpus.getState().corpusId, edits }]);
}

/** The history with one more step. */
export function historyWith(step: Step): Pick<CorpusState, 'done' | 'undone'> {
  const { done, undone } = useCorpus.getState();
  const last = done.at(-1);
  const [edit] = step.edits;
  const goesOn =
    step.typing &&
    last?.typing?.box === step.typing.box &&
    last.edits[0].after === edit.before &&
    step.typing.time - last.typing.time < TYPING_PAUSE_MS &&
    undone.length === 0;
  if (!goesOn) return { done: [...done.slice(1 - STEPS_KEPT), step], undone: [] };
  return { done: done.with(-1, { ...step, edits: [{ ...edit, before: last.edits[0].before }] }), undone };
}

function perform(step: Step, changes?: Partial<CorpusState>): void {
  if (step.edits.length > 0) save(step.edits, { ...historyWith(step), ...changes });
}

/** Takes a step back, and hands `history` the step that does it again. A row that another tab has changed is left alone. */
function reverse({ edits }: Step, history: (reversed: Step) => Partial<CorpusState>): void {
  const { entries, selectedKey } = useCorpus.getState();
  const reversed = edits
    .filter(({ key, after }) => findEntry(entries, key)?.revision === after?.revision)
    .map(({ key, before, after }) => ({ key, before: after, after: before }));
  const inView = reversed.find(({ key }) => key === selectedKey) ?? reversed.at(0);
  save(reversed, { ...history({ edits: reversed }), selectedKey: inView?.key ?? selectedKey });
}

export function undo(): void {
  const { done, undone } = useCorpus.getState();
  if (done.length > 0) reverse(done.at(-1)!, (step) => ({ done: done.slice(0, -1), undone: [...undone, step] }));
}

export function redo(): void {
  const { done, undone } = useCorpus.getState();
  if (undone.length > 0) reverse(undone.at(-1)!, (step) => ({ done: [...done, step], undone: undone.slice(0, -1) }));
}

export function selectRow(key: string): void {
  useCorpus.setState({ selectedKey: key });
}

/** Appends the rows and selects the first. */
export function addRows(rows: readonly Row[]): void {
  const revision = newRevision();
  const edits = rows.map((row) => editTo(row, revision));
  perform({ edits }, { selectedKey: edits.at(0)?.key });
}

export function addRow(texts: Texts = {}): void {
  addRows([{ texts, terms: [] }]);
}

/** Updates that name the same `box` and come in quick succession are one step. */
export function updateRow(key: string, update: (row: Row) => Row, box?: string): void {
  const before = findEntry(useCorpus.getState().entries, key);
  const row = before && update(before.row);
  if (!row || row === before.row) return;
  const typing = box === undefined ? undefined : { box, time: Date.now() };
  perform({ edits: [editTo(row, newRevision(), before)], typing });
}

export function deleteRows(keys: readonly string[]): void {
  const { entries } = useCorpus.getState();
  perform({ edits: keys.map((key) => ({ key, before: findEntry(entries, key) })).filter((edit) => edit.before) });
}

/** Replaces rows by key, as one step. Keys that are gone are passed over. */
export function replaceRows(rows: Iterable<readonly [key: string, row: Row]>): void {
  const { entries } = useCorpus.getState();
  const revision = newRevision();
  const edits = [...new Map(rows)].flatMap(([key, row]) => {
    const before = findEntry(entries, key);
    return before && before.row !== row ? [editTo(row, revision, before)] : [];
  });
  perform({ edits });
}

/** Visits the rows as they are now, a slice at a time, and lets the page breathe in between. */
export async function scanRows(visit: (slice: readonly Entry[]) => void, signal?: AbortSignal): Promise<void> {
  const { entries } = useCorpus.getState();
  const pause = pacer(signal);
  for (let start = 0; start < entries.length; start += ROWS_IN_A_SLICE) {
    await pause();
    visit(entries.slice(start, start + ROWS_IN_A_SLICE));
  }
}

/**
 * Passes every row through `update`, as one step, and resolves to how many changed. It gets a slice of the rows at a
 * time, and returns them in order, the unchanged ones as the same objects.
 */
export async function changeRows(update: (rows: readonly Row[]) => readonly Row[]): Promise<number> {
  const changed: { entry: Entry; row: Row }[] = [];
  await scanRows((slice) => {
    const rows = update(slice.map((entry) => entry.row));
    for (const [index, entry] of slice.entries())
      if (rows[index] !== entry.row) changed.push({ entry, row: rows[index] });
  });
  const { entries } = useCorpus.getState();
  replaceRows(
    changed.flatMap(({ entry, row }) => {
      // She may have typed in the row meanwhile.
      const latest = findEntry(entries, entry.key);
      return latest ? [[entry.key, latest === entry ? row : update([latest.row])[0]] as const] : [];
    }),
  );
  return changed.length;
}
