import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { UserError } from '../core/errors.ts';
import { readRows } from '../core/formats/read-rows.ts';
import type { Row } from '../core/rows/row.ts';

const LISTED_REFUSALS = 5;

export async function readInput(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    const reasons: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new UserError(`Cannot read ${path}: ${reasons[error.code ?? ''] ?? error.message}.`);
  });
}

/** A refused line stops the command, since a script would not notice that its results had shifted or shrunk. */
export async function readRowFiles(paths: readonly string[]): Promise<Row[]> {
  const files: Row[][] = [];
  for (const path of paths) {
    const { rows, refused } = readRows(basename(path), await readInput(path));
    if (refused.length > 0) {
      const listed = refused.slice(0, LISTED_REFUSALS).map(({ line, reason }) => `${path}:${line}: ${reason}`);
      const more = refused.length - listed.length;
      throw new UserError([...listed, ...(more > 0 ? [`${more} more lines were refused.`] : [])].join('\n'));
    }
    files.push(rows);
  }
  return files.flat();
}
