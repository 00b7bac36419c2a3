// Model files in OPFS, each named by the hash of its bytes, so that versions share what they have in common.
import { sha256 } from '../core/digest.ts';
import type { StoredFile } from '../core/project/contract.ts';
import { topDirectory, unlessMissing } from './opfs.ts';

function directory(): Promise<FileSystemDirectoryHandle> {
  return topDirectory('model-files');
}

/** Held from a version's first file to its record, so that a sweep in any tab never takes files in between. */
export function withFilesLocked<Result>(mode: LockMode, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('yakugo/model-files', { mode }, work);
}

export async function storeFile(content: Uint8Array): Promise<StoredFile> {
  const bytes = content as Uint8Array<ArrayBuffer>;
  const hash = await sha256(bytes);
  const handle = await (await directory()).getFileHandle(hash, { create: true });
  // A writable stream replaces the file only when it closes, so a file of the right size is whole.
  if ((await handle.getFile()).size !== bytes.length)
    await new Blob([bytes]).stream().pipeTo(await handle.createWritable());
  return { hash, size: bytes.length };
}

/** `undefined` if the file is gone or cut short. */
export async function loadFile({ hash, size }: StoredFile): Promise<Uint8Array | undefined> {
  const file = await (await unlessMissing((await directory()).getFileHandle(hash)))?.getFile();
  return file?.size === size ? new Uint8Array(await file.arrayBuffer()) : undefined;
}

export async function removeFilesExcept(hashes: ReadonlySet<string>): Promise<void> {
  const folder = await directory();
  const unused: string[] = [];
  for await (const name of folder.keys()) if (!hashes.has(name)) unused.push(name);
  await Promise.all(unused.map((name) => folder.removeEntry(name)));
}
