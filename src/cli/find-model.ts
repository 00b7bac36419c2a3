// What --model can name: a folder, a zip, or a model on the hub.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../core/errors.ts';
import { DEFAULT_HUB } from '../core/model/catalogue.ts';
import type { ImportProgress, Languages } from '../core/model/contract.ts';
import { encodeJson, type ModelFolder, parseJson } from '../core/model/folder.ts';
import { formatHubName, type HubName, parseHubName } from '../core/model/hub-name.ts';
import { type Origin, originSchema, readProfile } from '../core/model/profile.ts';
import { downloadModel } from '../jobs/models/download.ts';
import { type Imported, importModel } from '../jobs/models/import.ts';
import { type ModelSource, zipSource } from '../jobs/models/source.ts';
import { CACHE_FOLDER } from './cache.ts';
import { diskDownloads } from './downloads.ts';
import { isZipName, readFiles, unlessMissing, writeModelFolder } from './model-folders.ts';
import { withProgress } from './progress.ts';

const ORIGIN_FILE = 'origin.json';

function folderOf(imported: Imported): ModelFolder {
  if ('folder' in imported) return imported.folder;
  const { sources, targets } = imported.unknown;
  const options = [...(sources.length > 0 ? [] : ['--from']), ...(targets.length > 0 ? [] : ['--to'])];
  throw new UserError(`The model's files do not settle its languages. Name them with ${options.join(' and ')}.`);
}

async function folderSource(path: string, origin: Origin): Promise<ModelSource> {
  // Repositories of ONNX models keep the weights one folder down.
  const nested = (await unlessMissing(readdir(join(path, 'onnx')))) ?? [];
  const paths = [...(await readdir(path)), ...nested.map((name) => `onnx/${name}`)];
  return { origin, paths, read: (names) => readFiles(path, names) };
}

function progressLine(name: string, { stage, done = 0, total = 0 }: ImportProgress): string {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  return `${name}: ${stage}${total > 0 ? `, ${megabytes(done)} of ${megabytes(total)} MB` : ''}`;
}

/** Once a name is cached it stays at that commit, and needs no network. */
async function fromHub(hubName: HubName, languages: Partial<Languages>): Promise<ModelFolder> {
  const name = formatHubName(hubName);
  const cached = join(CACHE_FOLDER, 'models', encodeURIComponent(name));
  const origin = await unlessMissing(readFile(join(cached, ORIGIN_FILE)));
  if (origin) {
    return folderOf(await importModel(await folderSource(cached, parseJson(origin, originSchema, cached)), languages));
  }
  const request = { hub: process.env.HF_ENDPOINT || DEFAULT_HUB, name, languages };
  const imported = await withProgress((show) =>
    downloadModel(diskDownloads(join(CACHE_FOLDER, 'downloads')), request, {
      onProgress: (progress) => show(progressLine(name, progress)),
    }),
  );
  const folder = folderOf(imported);
  const profile = readProfile(folder);
  const files = new Map([...folder, [ORIGIN_FILE, encodeJson(profile.origin)]]);
  // Languages are found afresh by each command, so that a slip in --from or --to is not kept.
  if (profile.mix === 'single' && profile.history.length === 0) files.delete('yakugo.json');
  await writeModelFolder(cached, files);
  return folder;
}

/** A path that exists is never taken for a name. `languages` count where the model's files do not say. */
export async function findModel(path: string, languages: Partial<Languages> = {}): Promise<ModelFolder> {
  const found = await unlessMissing(stat(path));
  const name = basename(resolve(path));
  if (found) {
    const source = found.isDirectory() ? await folderSource(path, { name }) : zipSource(name, await readFile(path));
    return folderOf(await importModel(source, languages));
  }
  const hubName = isZipName(path) ? undefined : parseHubName(path);
  if (!hubName) throw new UserError(`There is no model folder ${path}.`);
  return fromHub(hubName, languages);
}
