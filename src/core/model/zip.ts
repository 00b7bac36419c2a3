// Zips as models use them: a folder to hand on, and PyTorch's container. Unlike a corpus's, they are large.
import { unzipSync, type UnzipFileFilter, Zip, ZipPassThrough } from 'fflate';
import { UserError } from '../errors.ts';
import type { ModelFolder } from './folder.ts';

/** Browsers read no larger file into memory. */
export const MOST_BYTES = 2 ** 31 - 1;

/** A damaged directory can claim billions. */
const MOST_MEMBERS = 65_535;

export function checkModelSize(what: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw new UserError(`${what} is larger than 2 GB, which is the most that Yakugo opens.`);
}

function unzip(what: string, bytes: Uint8Array, filter: UnzipFileFilter): Map<string, Uint8Array> {
  let members = 0;
  const counted: UnzipFileFilter = (member) => {
    if (++members > MOST_MEMBERS) throw new Error('Too many members.');
    return filter(member);
  };
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter: counted })));
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    throw new UserError(`${what} cannot be unpacked: it is damaged, cut short or not a zip.`, { cause });
  }
}

export function zipPaths(what: string, bytes: Uint8Array): string[] {
  const paths: string[] = [];
  unzip(what, bytes, ({ name }) => (paths.push(name), false));
  return paths;
}

export function unzipPaths(what: string, bytes: Uint8Array, paths: readonly string[]): Map<string, Uint8Array> {
  let total = 0;
  return unzip(what, bytes, ({ name, originalSize }) => {
    if (!paths.includes(name)) return false;
    checkModelSize(`${what}, unpacked,`, (total += originalSize));
    return true;
  });
}

/** A zip's bytes in parts, so that the weights are not copied. Nor are they compressed, since they hardly shrink. */
export function zipFolder(folder: ModelFolder): Uint8Array[] {
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [name, bytes] of folder) {
    const member = new ZipPassThrough(name);
    zip.add(member);
    member.push(bytes, true);
  }
  zip.end();
  return parts;
}
