// The project's corpora: which one is open, and keeping it in step with what other tabs and the importer write.
import { create } from 'zustand';
import { type Edit, type Entry, findEntry, newRowKey, WRITER } from '../core/corpus/entries.ts';
import { isTwin, Replay } from '../core/corpus/replay.ts';
import { EMPTY_TALLY } from '../core/corpus/tally.ts';
import { announceChange, listCorpora, onCorpusChange, putCorpus, removeCorpus } from '../storage/corpora.ts';
import { readLog, writeLog } from '../storage/corpus-log.ts';
import type { CorpusRecord } from '../storage/database.ts';
import { historyWith, showEdits, useCorpus } from './corpus.ts';
import { attempt } from './problem.ts';
import { saveQueue, saveEverything } from './saving.ts';
import { setSetting, useSettings } from './settings.ts';

export type Corpus = CorpusRecord;

interface CorporaState {
  /** Never empty once loaded. */
  readonly corpora: readonly Corpus[];
  /** Another corpus is being read. */
  readonly opening: boolean;
  /** A row was changed here and in another tab at once. */
  readonly conflict: boolean;
}

export const useCorpora = create<CorporaState>(() => ({ corpora: [], opening: false, conflict: false }));

/** A project begins with this one, which needs no record. It sorts before every id that is made later. */
const FIRST: Corpus = { id: '0' };
/** A log with this many more pieces than its rows need is slow to read. */
const SPARE_PIECES = 1000;

/** The place of the last piece of the log that the open corpus has taken in. */
let seen = 0;
let turn: Promise<unknown> = Promise.resolve();

/** Whatever reads the log or changes which corpus is open does so one at a time. */
function inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
  const result = turn.then(action);
  turn = result.catch(() => {});
  return result;
}

async function refreshList(): Promise<readonly Corpus[]> {
  const stored = await listCorpora();
  const corpora = stored.length > 0 ? stored : [FIRST];
  useCorpora.setState({ corpora });
  return corpora;
}

async function readWhole(corpusId: string): Promise<{ edits: Edit[]; last: number; wasteful: boolean }> {
  const replay = new Replay();
  let pieces = 0;
  const last = await readLog(corpusId, 0, ({ piece }) => {
    replay.read(piece);
    pieces++;
  });
  const { edits } = replay;
  const wasteful = replay.count > edits.length * 1.5 || pieces > SPARE_PIECES + edits.length / 1000;
  return { edits, last: last!, wasteful };
}

/** The rows of any corpus, without opening it. */
export async function readEntries(corpusId: string): Promise<Entry[]> {
  await saveEverything();
  return (await readWhole(corpusId)).edits.flatMap(({ after }) => after ?? []);
}

async function open(corpusId: string): Promise<void> {
  useCorpora.setState({ opening: true, conflict: false });
  try {
    const { edits, last, wasteful } = await readWhole(corpusId);
    // A log that cannot be shortened, as on a full disk, still holds every row.
    seen = wasteful ? await writeLog(corpusId, edits, last).catch(() => last) : last;
    if (seen !== last) announceChange();
    showEdits(edits, { corpusId, entries: [], tally: EMPTY_TALLY, selectedKey: undefined, done: [], undone: [] });
  } finally {
    useCorpora.setState({ opening: false });
  }
}

/** The log's order settles a conflict, so this tab's own edits are saved first, and none may come in between. */
async function readAgain(): Promise<void> {
  if ((await saveQueue.settle()).length > 0) return;
  const { corpusId, entries } = useCorpus.getState();
  const { edits, last } = await readWhole(corpusId);
  if (useCorpus.getState().entries !== entries) return readAgain();
  seen = last;
  showEdits(edits, { entries: [], tally: EMPTY_TALLY });
  if (edits.some(({ key }) => isTwin(key) && !findEntry(entries, key))) useCorpora.setState({ conflict: true });
}

/** Takes in what others have written. Edits that made the revision `undoable` become a step to undo. */
async function catchUp(undoable?: number): Promise<void> {
  const corpora = await refreshList();
  const { corpusId, entries } = useCorpus.getState();
  if (!corpora.some(({ id }) => id === corpusId)) return open(corpora[0].id);
  const replay = new Replay(entries);
  const last = await readLog(corpusId, seen, ({ writer, piece }) => writer !== WRITER && replay.read(piece));
  const { edits } = replay;
  const now = useCorpus.getState().entries;
  const overtaken = now !== entries && edits.some(({ key, before }) => findEntry(now, key) !== before);
  if (last === undefined || replay.conflicts > 0 || overtaken) return readAgain();
  seen = last;
  const own = undoable === undefined ? [] : edits.filter(({ after }) => after?.revision === undoable);
  const selectedKey = (own.find(({ before }) => !before) ?? own.at(0))?.key;
  if (edits.length > 0) showEdits(edits, own.length > 0 ? { ...historyWith({ edits: own }), selectedKey } : {});
}

/** For a worker that appends to the open corpus's log. The rows that it gives `revision` are one step to undo. */
export function takeIn(revision: number, write: () => Promise<void>): Promise<void> {
  return inTurn(async () => {
    await write();
    announceChange();
    await catchUp(revision);
  });
}

/** Call it once, after the settings are loaded. */
export function loadCorpus(): Promise<void> {
  onCorpusChange(() => attempt(inTurn(catchUp)));
  return inTurn(async () => {
    const corpora = await refreshList();
    await open((corpora.find(({ id }) => id === useSettings.getState().corpusId) ?? corpora[0]).id);
  });
}

export function switchCorpus(id: string): Promise<void> {
  return inTurn(async () => {
    await saveEverything();
    await open(id);
    setSetting('corpusId', id);
  });
}

export async function createCorpus(name: string): Promise<void> {
  const id = newRowKey();
  await inTurn(async () => {
    // The first corpus may have neither a record nor rows, and must stay in the list.
    const [first] = await refreshList();
    if (first === FIRST) await putCorpus(FIRST);
    await putCorpus({ id, name });
    await refreshList();
  });
  await switchCorpus(id);
}

export async function renameCorpus(id: string, name: string): Promise<void> {
  await putCorpus({ id, name });
  await refreshList();
}

export function deleteCorpus(id: string): Promise<void> {
  return inTurn(async () => {
    // Deleting is how room is made on a full disk, so what could not be saved must not stand in its way.
    await saveQueue.settle();
    await removeCorpus(id);
    saveQueue.drop((change) => change.kind === 'editRows' && change.corpusId === id);
    const [first] = await refreshList();
    if (useCorpus.getState().corpusId === id) await open(first.id);
  });
}

export function dismissConflict(): void {
  useCorpora.setState({ conflict: false });
}
