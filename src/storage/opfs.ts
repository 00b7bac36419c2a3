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
