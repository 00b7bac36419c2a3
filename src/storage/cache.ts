// What the engine can make again, kept in OPFS. Losing it costs only time, so no failure here fails a job.

/** Entries beyond this many bytes are dropped, the oldest first. */
const MOST_BYTES = 2 ** 28;

async function directory(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle('cache', { create: true });
}

async function read(key: string): Promise<Uint8Array | undefined> {
  const file = await (await (await directory()).getFileHandle(key)).getFile();
  // A writable stream fills its file only when it closes, so an interrupted write leaves an empty one.
  return file.size > 0 ? new Uint8Array(await file.arrayBuffer()) : undefined;
}

async function write(key: string, bytes: Uint8Array): Promise<void> {
  const folder = await directory();
  const files: File[] = [];
  for await (const name of folder.keys()) files.push(await (await folder.getFileHandle(name)).getFile());
  let room = MOST_BYTES - bytes.length;
  for (const { name, size } of files.sort((a, b) => b.lastModified - a.lastModified)) {
    if ((room -= size) < 0) await folder.removeEntry(name);
  }
  const handle = await folder.getFileHandle(key, { create: true });
  await new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeTo(await handle.createWritable());
}

export const browserCache = {
  read: (key: string): Promise<Uint8Array | undefined> => read(key).catch(() => undefined),
  write: (key: string, bytes: Uint8Array): Promise<void> => write(key, bytes).catch(console.warn),
};
