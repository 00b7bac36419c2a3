// How much room the work takes, and what can go to make more.
import { existingDirectory, unlessMissing } from './opfs.ts';

/** The folders whose files can be made or fetched again. */
const TEMPORARY = ['cache', 'downloads'];

export interface Space {
  readonly usage: number;
  readonly quota: number;
  readonly temporary: number;
}

async function sizeOf(handle: FileSystemDirectoryHandle | FileSystemFileHandle): Promise<number> {
  if (handle.kind === 'file') return (await handle.getFile()).size;
  let size = 0;
  // A running download holds its file, or may have finished with it.
  for await (const entry of handle.values()) size += await sizeOf(entry).catch(() => 0);
  return size;
}

export async function measureSpace(): Promise<Space> {
  const { usage = 0, quota = 0 } = await navigator.storage.estimate();
  let temporary = 0;
  for (const folder of await Promise.all(TEMPORARY.map(existingDirectory)))
    temporary += folder ? await sizeOf(folder) : 0;
  return { usage, quota, temporary };
}

export async function clearCache(): Promise<void> {
  await unlessMissing((await navigator.storage.getDirectory()).removeEntry('cache', { recursive: true }));
}
