import { readFile, stat } from 'node:fs/promises';
import { UserError } from '../core/errors.ts';
import { decodeText } from '../core/formats/decode-text.ts';
import { importFiles } from '../core/formats/import-files.ts';
import type { ImportChoices, InputFile, PartReport } from '../core/formats/import-types.ts';
import { checkSize } from '../core/formats/limits.ts';
import { splitLines } from '../core/formats/lines.ts';
import { failedParts } from '../core/formats/read-rows.ts';
import type { Row } from '../core/rows/row.ts';

const LISTED_REFUSALS = 3;

function explain(path: string): (error: NodeJS.ErrnoException) => never {
  const reasons: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
  return (error) => {
    throw new UserError(`Cannot read ${path}: ${reasons[error.code ?? ''] ?? error.message}.`);
  };
}

export async function readInput(path: string): Promise<Uint8Array> {
  checkSize(path, (await stat(path).catch(explain(path))).size);
  return readFile(path).catch(explain(path));
}

/** Every line as it stands, blank ones included. */
export async function readLines(path: string): Promise<string[]> {
  return splitLines(path, decodeText(path, await readInput(path)).text);
}

/** A refused line stops the command, since a script would not notice that its results had shifted or shrunk. */
function stopAtFaults(parts: readonly PartReport[]): void {
  const refused = parts.flatMap(({ name, refused }) => refused.map(({ line, reason }) => `${name}:${line}: ${reason}`));
  const more = refused.length - LISTED_REFUSALS;
  const failed = failedParts(parts).filter((part) => part.refused.length === 0);
  const faults = [
    ...new Set(failed.map(({ problem }) => problem?.message)),
    ...refused.slice(0, LISTED_REFUSALS),
    ...(more > 0 ? [`${more} more lines were refused.`] : []),
  ];
  if (failed.some(({ problem }) => problem?.kind === 'languages')) {
    faults.push('To name the language of each column in order: yakugo convert --columns en,ja FILE');
  }
  if (faults.length > 0) throw new UserError(faults.join(' '));
}

function warnOfOmissions({ name, problem, skipped }: PartReport): void {
  if (problem) console.error(`Left out: ${problem.message}`);
  else if (skipped.length > 0) {
    const [{ line, reason }] = skipped;
    console.error(`Left out: ${skipped.length} of the entries in ${name}, first at line ${line}. ${reason}`);
  }
}

/** Joined as the page joins them. For one row a line of one file, in order, choose `keepPlaces`. */
export async function readRowFiles(paths: readonly string[], choices: ImportChoices = {}): Promise<Row[]> {
  const files: InputFile[] = [];
  for (const name of paths) files.push({ name, bytes: await readInput(name) });
  const { rows, parts } = await importFiles(files, choices);
  stopAtFaults(parts);
  parts.forEach(warnOfOmissions);
  return rows;
}
