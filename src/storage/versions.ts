// The list of model versions. A version exists once its record does, and its files go once no record names them.
import { UserError } from '../core/errors.ts';
import type { VersionRecord } from '../core/project/contract.ts';
import { PAGE_RUN, type PageRun, RUN_KINDS } from '../core/training/contract.ts';
import { readStored } from '../core/training/stored.ts';
import { explainWriteError, openDatabase } from './database.ts';
import { removeFilesExcept, withFilesLocked } from './file-store.ts';
import { runFiles } from './runs.ts';

/** Oldest first. */
export async function listVersions(): Promise<VersionRecord[]> {
  return (await (await openDatabase()).getAll('versions')).sort((a, b) => a.createdAt - b.createdAt);
}

export async function renameVersion(id: string, name: string): Promise<void> {
  const { store, done } = (await openDatabase()).transaction('versions', 'readwrite');
  const record = await store.get(id);
  await Promise.all([record && store.put({ ...record, name }), done]);
}

function lockOf(id: string): string {
  return `yakugo/version/${id}`;
}

/** No tab can delete the version until `work`, which will add a child to it, has ended. */
export function holdingVersion<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request(lockOf(id), { mode: 'shared' }, work);
}

export function deleteVersion(id: string): Promise<void> {
  return navigator.locks.request(lockOf(id), { ifAvailable: true }, async (lock) => {
    const runs = await Promise.all(RUN_KINDS.map((kind) => readStored<PageRun>(runFiles(kind), PAGE_RUN.request)));
    if (!lock || runs.some((run) => run?.modelId === id)) {
      throw new UserError(
        'An unfinished run needs this version, perhaps in another tab. Finish or discard the run first.',
      );
    }
    return removeVersion(id);
  });
}

async function removeVersion(id: string): Promise<void> {
  const { store, done } = (await openDatabase()).transaction('versions', 'readwrite');
  const records = await store.getAll();
  const parentId = records.find((record) => record.id === id)?.parentId;
  const children = records.filter((record) => record.parentId === id);
  await Promise.all([...children.map((child) => store.put({ ...child, parentId })), store.delete(id), done]);
  await sweepFiles();
}

/** For `work` that stores files and then the records that name them. A failure leaves neither. */
export async function storingFiles<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await withFilesLocked('exclusive', work);
  } catch (error) {
    // The write's error is the one to report, and the next start sweeps again.
    await sweepFiles().catch(console.warn);
    throw explainWriteError(error);
  }
}

/** Removes the files of deleted versions, and of writes that were cut short. */
export function sweepFiles(): Promise<void> {
  return withFilesLocked('exclusive', async () => {
    const files = (await listVersions()).flatMap((version) => Object.values(version.files));
    await removeFilesExcept(new Set(files.map((file) => file.hash)));
  });
}
