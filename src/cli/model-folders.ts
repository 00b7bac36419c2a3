import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../core/errors.ts';
import { MODEL_FILES, type ModelFolder } from '../core/model/folder.ts';
import { type HistoryEntry, readProfile } from '../core/model/profile.ts';
import { zipFolder } from '../core/model/zip.ts';

/** Undefined if the file or folder that `access` needs is not there. */
export function unlessMissing<Result>(access: Promise<Result>): Promise<Result | undefined> {
  return access.catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));
}

export function explainDiskError(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const isFull = error.code === 'ENOSPC' || error.code === 'EDQUOT';
    throw isFull ? new UserError(`The disk that holds ${path} is full. Free some space, then try again.`) : error;
  };
}

/** Undefined if there is no such folder. */
export async function namesIn(path: string): Promise<string[] | undefined> {
  return unlessMissing(readdir(path)).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOTDIR' ? new UserError(`${path} is not a folder.`) : error;
  });
}

export async function readFiles(path: string, names: readonly string[]): Promise<ModelFolder> {
  return new Map(await Promise.all(names.map(async (name) => [name, await readFile(join(path, name))] as const)));
}

export async function readModelFolder(path: string): Promise<ModelFolder> {
  const names = await namesIn(path);
  if (!names) throw new UserError(`There is no model folder ${path}.`);
  return readFiles(
    path,
    names.filter((name) => MODEL_FILES.includes(name)),
  );
}

export function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** What made the model in a folder, if Yakugo did. */
export async function lastJobIn(path: string): Promise<HistoryEntry | undefined> {
  const folder = await unlessMissing(readFiles(path, ['yakugo.json']));
  return folder && readProfile(folder).history.at(-1);
}

/** Only an empty folder or an earlier result may be replaced, and never the model that the run starts from. */
export async function checkOutputFolder(path: string, parentPath: string, ownName?: string): Promise<void> {
  if (resolve(path) === resolve(parentPath)) throw new UserError('--out is the model itself. Name a new folder.');
  if (isZipName(path)) {
    if (await unlessMissing(stat(path))) throw new UserError(`${path} exists already. Name a new file for --out.`);
    return;
  }
  const names = ((await namesIn(path)) ?? []).filter((name) => name !== ownName);
  if (names.length === 0) return;
  const onlyModel = names.every((name) => MODEL_FILES.includes(name));
  if (onlyModel && (await lastJobIn(path))) return;
  throw new UserError(`${path} holds files that are not an earlier result of yakugo. Name another folder for --out.`);
}

/** Writes beside `path` and renames, so that `path` is never half written. */
async function replace(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const target = resolve(path);
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(`${target}.writing-`);
  try {
    await write(join(staging, 'new')).catch(explainDiskError(path));
    if (await namesIn(target)) await rename(target, join(staging, 'old'));
    await rename(join(staging, 'new'), target);
  } finally {
    await rm(staging, { recursive: true });
  }
}

export function writeModelFolder(path: string, folder: ModelFolder): Promise<void> {
  return replace(path, async (draft) => {
    await mkdir(draft);
    for (const [name, bytes] of folder) await writeFile(join(draft, name), bytes);
  });
}

export function writeModelZip(path: string, folder: ModelFolder): Promise<void> {
  return replace(path, (draft) => writeFile(draft, zipFolder(folder)));
}
