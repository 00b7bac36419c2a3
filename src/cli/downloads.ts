// Unfinished downloads on disk, a folder each.
import { constants, mkdir, open, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { DownloadFolder, Downloads } from '../core/model/contract.ts';
import { explainDiskError, unlessMissing } from './model-folders.ts';

function folderAt(path: string): DownloadFolder {
  return {
    size: async (file) => (await unlessMissing(stat(join(path, file))))?.size ?? 0,
    read: async (file) => (await unlessMissing(readFile(join(path, file)))) ?? new Uint8Array(),
    async open(file) {
      await mkdir(path, { recursive: true });
      const handle = await open(join(path, file), constants.O_WRONLY | constants.O_CREAT);
      return {
        async write(bytes, at) {
          for (let done = 0; done < bytes.length;) {
            done += (await handle.write(bytes, done, bytes.length - done, at + done)).bytesWritten;
          }
        },
        close: () => handle.close(),
      };
    },
    discard: () => rm(path, { recursive: true, force: true }),
  };
}

export function diskDownloads(root: string): Downloads {
  return {
    names: async () => ((await unlessMissing(readdir(root))) ?? []).map(decodeURIComponent),
    use: (name, work) => work(folderAt(join(root, encodeURIComponent(name)))).catch(explainDiskError(root)),
  };
}
