export async function topDirectory(name: string): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
}

/** Undefined if the file or folder that `access` needs is not there. */
export function unlessMissing<Result>(access: Promise<Result>): Promise<Result | undefined> {
  return access.catch((error: unknown) => {
    if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
    throw error;
  });
}

/** For reading and removing, which must work on a disk too full for a new folder. */
export async function existingDirectory(name: string): Promise<FileSystemDirectoryHandle | undefined> {
  return unlessMissing((await navigator.storage.getDirectory()).getDirectoryHandle(name));
}

/** A writable stream replaces its file only when it closes, so an interrupted write leaves the old bytes, or none. */
export async function writeWhole(folder: FileSystemDirectoryHandle, name: string, bytes: Uint8Array): Promise<void> {
  const handle = await folder.getFileHandle(name, { create: true });
  await new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeTo(await handle.createWritable());
}

/** Undefined for a file whose first write was interrupted. */
export async function readWhole(folder: FileSystemDirectoryHandle, name: string): Promise<Uint8Array | undefined> {
  const file = await (await folder.getFileHandle(name)).getFile();
  return file.size > 0 ? new Uint8Array(await file.arrayBuffer()) : undefined;
}
