import { access, constants, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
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

/** By identity, so that a link or another spelling hides nothing. */
export async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

async function nearestExisting(path: string): Promise<string> {
  return (await unlessMissing(stat(path))) ? path : nearestExisting(dirname(resolve(path)));
}

const STAGING = '.yakugo-writing-';

/** Only an empty folder or an earlier result may be replaced, and never the model that the run starts from. */
export async function checkOutputFolder(path: string, parentPath: string, ownName?: string): Promise<void> {
  if (await isSameFile(path, parentPath)) throw new UserError('--out is the model itself. Name a new folder.');
  if (isZipName(path) && (await unlessMissing(stat(path)))) {
    throw new UserError(`${path} exists already. Name a new file for --out.`);
  }
  const names = ((await namesIn(path)) ?? []).filter((name) => name !== ownName && !name.startsWith(STAGING));
  const onlyModel = names.every((name) => MODEL_FILES.includes(name));
  if (names.length > 0 && !(onlyModel && (await lastJobIn(path)))) {
    throw new UserError(`${path} holds files that are not an earlier result of yakugo. Name another folder for --out.`);
  }
  const holder = await nearestExisting(path);
  await access(holder, constants.W_OK).catch(() => {
    throw new UserError(`Cannot write ${path}: ${holder} is read-only.`);
  });
}

/** Everything is written in a folder of its own and then renamed, so that a full disk leaves `path` as it was. */
async function staged(path: string, within: string, write: (staging: string) => Promise<void>): Promise<void> {
  await mkdir(within, { recursive: true });
  const staging = await mkdtemp(join(within, STAGING));
  try {
    await write(staging).catch(explainDiskError(path));
  } finally {
    await rm(staging, { recursive: true });
  }
}

/** A folder that exists stays, with all but its model files: it may be a link, a mounted volume or the shell's own. */
export async function writeModelFolder(path: string, folder: ModelFolder): Promise<void> {
  const existing = await namesIn(path);
  await staged(path, existing ? path : dirname(path), async (staging) => {
    const draft = join(staging, 'new');
    await mkdir(draft);
    for (const [name, bytes] of folder) await writeFile(join(draft, name), bytes);
    if (!existing) return rename(draft, path);
    // The old files go first, so that a crash leaves a model that lacks files, and never a mixture of two.
    for (const name of existing) if (MODEL_FILES.includes(name)) await rm(join(path, name));
    for (const name of folder.keys()) await rename(join(draft, name), join(path, name));
  });
}

export function writeModelZip(path: string, folder: ModelFolder): Promise<void> {
  return staged(path, dirname(path), async (staging) => {
    await writeFile(join(staging, 'new'), zipFolder(folder));
    await rename(join(staging, 'new'), path);
  });
}
