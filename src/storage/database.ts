// The IndexedDB database: what it holds, and the one place where an older format is brought up to date.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { DiskFullError, UserError } from '../core/errors.ts';
import type { VersionRecord } from '../core/project/contract.ts';

export interface CorpusRecord {
  /** Sorts in the order in which corpora were made. */
  readonly id: string;
  readonly name?: string;
}

/** One piece of a corpus's log. */
export interface EditsRecord {
  readonly corpusId: string;
  readonly writer: string;
  /** As `encodeEdits` makes it. */
  readonly piece: Uint8Array;
}

interface Schema extends DBSchema {
  corpora: { key: string; value: CorpusRecord };
  edits: { key: number; value: EditsRecord; indexes: { corpusId: string } };
  versions: { key: string; value: VersionRecord };
  settings: { key: string; value: unknown };
  teaching: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
type Migration = (upgrade: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>) => void;

/** Entry i takes format i to format i + 1. Add to the end, and never change one that has been released. */
const MIGRATIONS: readonly Migration[] = [
  ({ db }) => {
    db.createObjectStore('corpora', { keyPath: 'id' });
    db.createObjectStore('edits', { autoIncrement: true }).createIndex('corpusId', 'corpusId');
    db.createObjectStore('versions', { keyPath: 'id' });
    db.createObjectStore('settings');
    db.createObjectStore('teaching');
  },
];

let opening: Promise<Database> | undefined;

async function open(): Promise<Database> {
  try {
    const database = await openDB<Schema>('yakugo', MIGRATIONS.length, {
      upgrade(_database, from, _to, transaction) {
        for (const migrate of MIGRATIONS.slice(from)) migrate(transaction);
      },
      // A newer release in another tab is waiting to migrate. This tab's next write is then refused as below.
      blocking() {
        database.close();
        opening = undefined;
      },
      terminated: () => (opening = undefined),
    });
    return database;
  } catch (error) {
    opening = undefined;
    if (error instanceof DOMException && error.name === 'VersionError') {
      throw new UserError(
        'The work in this browser was saved by a newer version of Yakugo, and has been left untouched. Open that version to use it.',
      );
    }
    throw error;
  }
}

export function openDatabase(): Promise<Database> {
  return (opening ??= open());
}

/** Gives a full disk, and a window that may store no files, a message that says what to do. */
export function explainWriteError(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name === 'QuotaExceededError') {
    return new DiskFullError('The disk is full. What was stored before is safe. Free some space, then try again.');
  }
  if (error.name !== 'SecurityError') return error;
  return new UserError('This window may not store files, as in private browsing. Open Yakugo in an ordinary one.');
}
