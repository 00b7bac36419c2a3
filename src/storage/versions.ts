// The list of model versions. A version exists once its record does, and its files go once no record names them.
import { openDatabase, type VersionRecord } from './database.ts';
import { removeFilesExcept, withFilesLocked } from './file-store.ts';

/** Oldest first. */
export async function listVersions(): Promise<VersionRecord[]> {
  return (await (await openDatabase()).getAll('versions')).sort((a, b) => a.createdAt - b.createdAt);
}

export async function renameVersion(id: string, name: string): Promise<void> {
  const { store, done } = (await openDatabase()).transaction('versions', 'readwrite');
  const record = await store.get(id);
  await Promise.all([record && store.put({ ...record, name }), done]);
}

export async function deleteVersion(id: string): Promise<void> {
  const { store, done } = (await openDatabase()).transaction('versions', 'readwrite');
  const records = await store.getAll();
  const parentId = records.find((record) => record.id === id)?.parentId;
  const children = records.filter((record) => record.parentId === id);
  await Promise.all([...children.map((child) => store.put({ ...child, parentId })), store.delete(id), done]);
  await sweepFiles();
}

/** Removes the files of deleted versions, and of writes that were cut short. */
export function sweepFiles(): Promise<void> {
  return withFilesLocked('exclusive', async () => {
    const files = (await listVersions()).flatMap((version) => Object.values(version.files));
    await removeFilesExcept(new Set(files.map((file) => file.hash)));
  });
}
