import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../core/errors.ts';
import { MODEL_FILES, type ModelFolder } from '../core/model/folder.ts';
import { readProfile } from '../core/model/profile.ts';

/** Undefined if there is no such folder. */
async function namesIn(path: string): Promise<string[] | undefined> {
  return readdir(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return undefined;
    throw error.code === 'ENOTDIR' ? new UserError(`${path} is not a folder.`) : error;
  });
}

export async function readModelFolder(path: string): Promise<ModelFolder> {
  const names = await namesIn(path);
  if (!names) throw new UserError(`There is no model folder ${path}.`);
  const wanted = names.filter((name) => MODEL_FILES.includes(name));
  return new Map(await Promise.all(wanted.map(async (name) => [name, await readFile(join(path, name))] as const)));
}

/** Only an empty folder or an earlier result may be replaced, and never the model that the run starts from. */
export async function checkOutputFolder(path: string, parentPath: string): Promise<void> {
  if (resolve(path) === resolve(parentPath)) throw new UserError('--out is the model itself. Name a new folder.');
  const names = (await namesIn(path)) ?? [];
  if (names.length === 0) return;
  const onlyModel = names.includes('yakugo.json') && names.every((name) => MODEL_FILES.includes(name));
  if (onlyModel && readProfile(await readModelFolder(path)).history.length > 0) return;
  throw new UserError(`${path} holds files that are not an earlier result of yakugo. Name another folder for --out.`);
}

/** Writes beside `path` and renames, so that `path` is never half written. */
export async function writeModelFolder(path: string, folder: ModelFolder): Promise<void> {
  const target = resolve(path);
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(`${target}.writing-`);
  try {
    await mkdir(join(staging, 'new'));
    for (const [name, bytes] of folder) await writeFile(join(staging, 'new', name), bytes);
    if (await namesIn(target)) await rename(target, join(staging, 'old'));
    await rename(join(staging, 'new'), target);
  } finally {
    await rm(staging, { recursive: true });
  }
}
