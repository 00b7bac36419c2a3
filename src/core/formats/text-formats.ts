// Tells which format a text is in, and loads that format's reader and no other.
import { isTable, readDelimited } from './delimited.ts';
import type { Reading } from './entry.ts';
import type { PartChoices, TextFormat } from './import-types.ts';
import { readJsonLines } from './json-lines.ts';
import { readPlainLines } from './lines.ts';

type Reader = (name: string, text: string, header?: boolean) => Reading;

const READERS: Readonly<Record<TextFormat, () => Reader | Promise<Reader>>> = {
  table: () => readDelimited,
  lines: () => readPlainLines,
  json: () => readJsonLines,
  tmx: async () => (await import('./tmx.ts')).readTmx,
  xliff: async () => (await import('./xliff.ts')).readXliff,
  tbx: async () => (await import('./tbx.ts')).readTbx,
  po: async () => (await import('./po.ts')).readPo,
};

const XML_ROOTS: Readonly<Record<string, TextFormat>> = { tmx: 'tmx', xliff: 'xliff', martif: 'tbx', tbx: 'tbx' };

/** Content counts for more than the name. Undefined for other XML, and for bytes that are not text. */
export function detectFormat(
  name: string,
  text: string,
  { header, columns = [] }: PartChoices,
  languageKnown: boolean,
): TextFormat | undefined {
  const start = text.slice(0, 64 * 1024).trimStart();
  if (start.startsWith('<')) {
    const root = /<(?:\w+:)?(tmx|xliff|martif|tbx)[\s>]/.exec(start)?.[1];
    if (root) return XML_ROOTS[root];
    if (/^<(\?xml|!doctype|html)/i.test(start)) return undefined;
  }
  if (/\.(jsonl|ndjson|json)$/i.test(name) || /^(\[\s*)?\{\s*"/.test(start)) return 'json';
  if (/\.pot?$/i.test(name) || (/^(#|msg)/.test(start) && /^msgid\s+"/m.test(start))) return 'po';
  if (header !== undefined || columns.length > 1 || isTable(name, text, languageKnown)) return 'table';
  return start.includes('\0') || /\.(tmx|tbx|xlf|xliff)$/i.test(name) ? undefined : 'lines';
}

export async function readText(format: TextFormat, name: string, text: string, header?: boolean): Promise<Reading> {
  return (await READERS[format]())(name, text, header);
}
