import { UserError } from '../errors.ts';
import { type CollectedRows, collectRows } from './collect-rows.ts';
import { decodeText } from './decode-text.ts';
import { readDelimited } from './delimited.ts';
import type { Entry, Refusal } from './entry.ts';
import { readJsonLines } from './json-lines.ts';

export interface ImportResult extends CollectedRows {
  encoding: string;
}

interface TextFormat {
  readonly matches: (name: string, text: string) => boolean;
  readonly read: (name: string, text: string) => (Entry | Refusal)[];
}

/** Tried in order. A file that none of them claims is read as a table. */
const FORMATS: readonly TextFormat[] = [
  { matches: (name, text) => /\.(jsonl|ndjson|json)$/i.test(name) || /^\s*\{\s*"/.test(text), read: readJsonLines },
];

/** Zip (and so XLSX), gzip and the old Excel format. */
const PACKED_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0x1f, 0x8b],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Throws a UserError if the file cannot be read at all. A bad row costs only itself, and is listed in `refused`. */
export function readRows(name: string, bytes: Uint8Array): ImportResult {
  if (PACKED_SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte))) {
    throw new UserError(`${name} is a workbook or an archive. Unpack it, or save it as CSV, TSV or JSON Lines.`);
  }
  const { text, encoding } = decodeText(name, bytes);
  if (!text.trim()) throw new UserError(`${name} is empty.`);
  const read = FORMATS.find(({ matches }) => matches(name, text))?.read ?? readDelimited;
  return { ...collectRows(read(name, text)), encoding };
}
