// The stored work as one project, for exporting it and for adding another to it.
import { applyEdits, editTo, newRevision, WRITER } from '../core/corpus/entries.ts';
import { encodeEdits, Replay } from '../core/corpus/replay.ts';
import { UserError } from '../core/errors.ts';
import type { Project, ProjectCorpus, ProjectStore, StoredFile, Unsaved } from '../core/project/contract.ts';
import { PAGE_RUN, RUN_KINDS } from '../core/training/contract.ts';
import { readStored, writeStored } from '../core/training/stored.ts';
import { listCorpora } from './corpora.ts';
import { readLog } from './corpus-log.ts';
import { openDatabase } from './database.ts';
import { readSettings } from './documents.ts';
import { loadFile, storeFile, withFilesLocked } from './file-store.ts';
import { runFiles } from './runs.ts';
import { teachingRecords } from './teaching-records.ts';
import { listVersions, storingFiles } from './versions.ts';

/** Those in the database. Training runs keep their outcomes in files. */
const RECORD_KINDS = ['report', 'file', 'terms', 'experiment'];

async function readCorpora(unsaved: Unsaved['edits']): Promise<ProjectCorpus[]> {
  const stored = await listCorpora();
  const ids = new Set([...stored.map(({ id }) => id), ...unsaved.map(({ corpusId }) => corpusId)]);
  const corpora: ProjectCorpus[] = [];
  for (const id of ids) {
    const replay = new Replay();
    await readLog(id, 0, ({ piece }) => replay.read(piece));
    const edits = unsaved.flatMap((step) => (step.corpusId === id ? step.edits : []));
    for (const piece of encodeEdits(edits)) replay.read(piece);
    const rows = applyEdits([], replay.edits).map(({ row }) => row);
    corpora.push({ id, name: stored.find((corpus) => corpus.id === id)?.name, rows });
  }
  return corpora;
}

async function readAll(unsaved?: Unsaved): Promise<Project> {
  const records = RECORD_KINDS.map(async (kind) => [kind, await teachingRecords(kind).readAll()] as const);
  const outcomes = RUN_KINDS.map(async (kind) => [kind, await readStored(runFiles(kind), PAGE_RUN.outcome)] as const);
  return {
    records: {
      ...Object.fromEntries(await Promise.all(records)),
      outcome: Object.fromEntries(await Promise.all(outcomes)),
    },
    corpora: await readCorpora(unsaved?.edits ?? []),
    versions: await listVersions(),
    terms: [],
    settings: { ...(await readSettings()), ...unsaved?.settings },
  };
}

/** In one transaction. */
async function writeDatabase({ corpora, versions, records, settings }: Project): Promise<void> {
  const revision = newRevision();
  const pieces = corpora.flatMap(({ id, rows }) =>
    Array.from(encodeEdits(rows.map((row) => editTo(row, revision))), (piece) => ({
      corpusId: id,
      writer: WRITER,
      piece,
    })),
  );
  const database = await openDatabase();
  const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
  await Promise.all([
    ...corpora.map(({ id, name }) => transaction.objectStore('corpora').add({ id, name })),
    ...pieces.map((piece) => transaction.objectStore('edits').add(piece)),
    ...versions.map((version) => transaction.objectStore('versions').add(version)),
    ...Object.entries(settings).map(([name, value]) => transaction.objectStore('settings').put(value, name)),
    ...RECORD_KINDS.flatMap((kind) =>
      Object.entries(records[kind]).map(([name, value]) =>
        transaction.objectStore('teaching').put(value, `${kind}/${name}`),
      ),
    ),
    transaction.done,
  ]).catch((error: unknown) => Promise.reject(transaction.error ?? error));
}

async function writeAll(additions: Project): Promise<void> {
  const { outcome } = additions.records;
  const kinds = RUN_KINDS.filter((kind) => outcome[kind]);
  try {
    for (const kind of kinds) await writeStored(runFiles(kind), PAGE_RUN.outcome, outcome[kind]);
    await writeDatabase(additions);
  } catch (error) {
    // Only a kind that had no outcome is given one.
    for (const kind of kinds) await runFiles(kind).remove(PAGE_RUN.outcome);
    throw error;
  }
}

async function load(file: StoredFile, versions: Project['versions']): Promise<Uint8Array> {
  const bytes = await loadFile(file);
  if (bytes) return bytes;
  const owner = versions.find(({ files }) => Object.values(files).some(({ hash }) => hash === file.hash))!;
  throw new UserError(
    `The browser has lost a file of ${owner.name ?? 'a version'}. Leave that version out, or delete it.`,
  );
}

export function browserProject(unsaved?: Unsaved): ProjectStore {
  return {
    read: (work) =>
      withFilesLocked('shared', async () => {
        const project = await readAll(unsaved);
        return work(project, (file) => load(file, project.versions));
      }),
    extend: (plan, files, source) =>
      storingFiles(async () => {
        for (const file of files) await storeFile(await source(file));
        await writeAll(plan(await readAll()));
      }),
  };
}
