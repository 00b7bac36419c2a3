// gzip and zip. Sizes are checked before or while unpacking, never after.
import { Gunzip, unzipSync } from 'fflate';
import { UserError } from '../errors.ts';
import type { InputFile } from './import-types.ts';
import { checkSize, LIMITS } from './limits.ts';

/** What one input file has unpacked to so far, at every depth. */
export interface Unpacked {
  bytes: number;
  members: number;
}

/** Deflate expands about a thousandfold at most, which bounds how far past the limit one chunk can go. */
const CHUNK_BYTES = 32 * 1024;

/** What archivers and publishers add beside the data. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.[^./]|~\$|(readme|licen[cs]e|copying|thumbs\.db)[^/]*$)|\/$/i;

function explained<Result>(name: string, unpack: () => Result): Result {
  try {
    return unpack();
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    throw new UserError(`${name} cannot be unpacked: it is damaged, cut short or locked by a password.`, { cause });
  }
}

export async function gunzip({ name, bytes }: InputFile, total: Unpacked): Promise<InputFile> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const stream = new Gunzip((chunk) => {
    checkSize(name, (total.bytes += chunk.length), 'unpacks to');
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  explained(name, () => {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    }
  });
  return { name: name.replace(/\.gz$/i, ''), bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
}

/** The members' names, read from the directory alone. fflate unpacks no more of a member than its stated size. */
export function listZip({ name, bytes }: InputFile, total: Unpacked): string[] {
  const names: string[] = [];
  explained(name, () =>
    unzipSync(bytes, {
      filter(member) {
        checkSize(name, (total.bytes += Math.max(member.originalSize, member.size)), 'unpacks to');
        if (++total.members > LIMITS.archiveMembers) {
          throw new UserError(
            `${name} holds more than ${LIMITS.archiveMembers} files. Split it into smaller archives.`,
          );
        }
        names.push(member.name);
        return false;
      },
    }),
  );
  return names;
}

export function unzip({ name, bytes }: InputFile): InputFile[] {
  const members = explained(name, () => unzipSync(bytes, { filter: (member) => !CLUTTER.test(member.name) }));
  return Object.entries(members).map(([path, content]) => ({ name: `${name}/${path}`, bytes: content }));
}
