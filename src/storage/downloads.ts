// Unfinished downloads in OPFS, a folder each. For workers only: an access handle's writes outlast a closed tab, and a
// writable stream's do not.
import { UserError } from '../core/errors.ts';
import type { DownloadFolder, Downloads, PartialFile } from '../core/model/contract.ts';
import { explainWriteError } from './database.ts';
import { existingDirectory, topDirectory, unlessMissing } from './opfs.ts';

const LOCK_PREFIX = 'yakugo/download/';

async function openPartial(handle: FileSystemFileHandle): Promise<PartialFile> {
  const access = await handle.createSyncAccessHandle();
  return {
    async write(bytes, at) {
      // With no room, Chromium may not throw: it returns a short count, or in a private window an error code.
      if (access.write(bytes, { at }) !== bytes.length) throw new DOMException('No room', 'QuotaExceededError');
    },
    close: async () => access.close(),
  };
}

function folderOf(root: FileSystemDirectoryHandle, key: string): DownloadFolder {
  const handleOf = async (file: string, create = false): Promise<FileSystemFileHandle> =>
    (await root.getDirectoryHandle(key, { create })).getFileHandle(file, { create });
  const contentOf = async (file: string): Promise<Blob> =>
    (await unlessMissing(handleOf(file)))?.getFile() ?? new Blob();
  return {
    size: async (file) => (await contentOf(file)).size,
    read: async (file) => new Uint8Array(await (await contentOf(file)).arrayBuffer()),
    open: async (file) => openPartial(await handleOf(file, true)),
    discard: () => unlessMissing(root.removeEntry(key, { recursive: true })),
  };
}

export const browserDownloads: Downloads = {
  /** Leaves out those that some tab is working on. */
  async names() {
    const { held = [] } = await navigator.locks.query();
    const names: string[] = [];
    for await (const key of (await existingDirectory('downloads'))?.keys() ?? []) names.push(decodeURIComponent(key));
    return names.filter((name) => !held.some((lock) => lock.name === LOCK_PREFIX + name));
  },
  use: (name, work) =>
    navigator.locks.request(LOCK_PREFIX + name, { ifAvailable: true }, async (lock) => {
      if (!lock) throw new UserError(`${name} is being downloaded in another tab.`);
      try {
        return await work(folderOf(await topDirectory('downloads'), encodeURIComponent(name)));
      } catch (error) {
        throw explainWriteError(error);
      }
    }),
};
