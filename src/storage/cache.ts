// What the engine can make again, kept in OPFS. Losing it costs only time, so no failure here fails a job.
import { readWhole, topDirectory, writeWhole } from './opfs.ts';

/** Entries beyond this many bytes are dropped, the oldest first. */
const MOST_BYTES = 2 ** 28;

async function read(key: string): Promise<Uint8Array | undefined> {
  return readWhole(await topDirectory('cache'), key);
}

async function write(key: string, bytes: Uint8Array): Promise<void> {
  const folder = await topDirectory('cache');
  const files: File[] = [];
  for await (const name of folder.keys()) files.push(await (await folder.getFileHandle(name)).getFile());
  let room = MOST_BYTES - bytes.length;
  for (const { name, size } of files.sort((a, b) => b.lastModified - a.lastModified)) {
    if ((room -= size) < 0) await folder.removeEntry(name);
  }
  await writeWhole(folder, key, bytes);
}

export const browserCache = {
  read: (key: string): Promise<Uint8Array | undefined> => read(key).catch(() => undefined),
  write: (key: string, bytes: Uint8Array): Promise<void> => write(key, bytes).catch(console.warn),
};
