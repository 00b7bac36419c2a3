// Where a model's files come from, and which of them are worth reading.
import { UserError } from '../../core/errors.ts';
import type { LocalFile } from '../../core/model/contract.ts';
import { MODEL_FILES, type ModelFolder } from '../../core/model/folder.ts';
import type { Origin } from '../../core/model/profile.ts';
import { checkModelSize, unzipPaths, zipPaths } from '../../core/model/zip.ts';

export interface ModelSource {
  readonly origin: Origin;
  /** Everything that it holds, by its path from the model's folder. */
  readonly paths: readonly string[];
  read(paths: readonly string[]): Promise<ModelFolder>;
}

/** In order of preference. */
const WEIGHT_FILES = ['model.safetensors', 'pytorch_model.bin'];

export function weightFileOf(paths: readonly string[]): string | undefined {
  return WEIGHT_FILES.find((name) => paths.includes(name));
}

/** The files that an import reads, but for the weights. */
export function smallFilesOf(paths: readonly string[]): string[] {
  return MODEL_FILES.filter((name) => paths.includes(name) && !WEIGHT_FILES.includes(name));
}

/** The model may lie some folders down. Deeper ones, such as a trainer's checkpoints, are passed over. */
function modelPrefix(name: string, paths: readonly string[]): string {
  const prefixes = paths.flatMap((path) => /^((?:.*\/)?)config\.json$/.exec(path)?.[1] ?? []);
  const depth = (prefix: string): number => prefix.split('/').length;
  const least = Math.min(...prefixes.map(depth));
  const shallowest = prefixes.filter((prefix) => depth(prefix) === least);
  if (shallowest.length > 1) throw new UserError(`${name} holds several models. Choose one of them.`);
  return shallowest[0] ?? '';
}

function nestedSource(name: string, paths: readonly string[], read: ModelSource['read']): ModelSource {
  const prefix = modelPrefix(name, paths);
  return {
    origin: { name },
    paths: paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    async read(wanted) {
      const files = await read(wanted.map((path) => prefix + path));
      return new Map(Array.from(files, ([path, bytes]) => [path.slice(prefix.length), bytes]));
    },
  };
}

export function zipSource(fileName: string, bytes: Uint8Array): ModelSource {
  const name = fileName.replace(/\.zip$/i, '');
  return nestedSource(name, zipPaths(fileName, bytes), async (paths) => unzipPaths(fileName, bytes, paths));
}

async function bytesOf({ path, content }: LocalFile): Promise<Uint8Array> {
  checkModelSize(path, content.size);
  return new Uint8Array(await content.arrayBuffer());
}

/** One file alone is a zip. Several are a folder's, and their paths start with its name. */
export async function localSource(files: readonly LocalFile[]): Promise<ModelSource> {
  if (files.length === 0) throw new UserError('The folder is empty.');
  if (files.length === 1 && !files[0].path.includes('/')) return zipSource(files[0].path, await bytesOf(files[0]));
  const paths = files.map((file) => file.path);
  return nestedSource(paths[0].split('/')[0], paths, async (wanted) => {
    const chosen = files.filter((file) => wanted.includes(file.path));
    return new Map(await Promise.all(chosen.map(async (file) => [file.path, await bytesOf(file)] as const)));
  });
}
