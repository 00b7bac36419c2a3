// From one input file to its parts: itself, the members of an archive, or the sheets of a workbook.
import { UserError } from '../errors.ts';
import { languageOfFileName } from '../rows/language-clues.ts';
import type { Unpacked } from './archive.ts';
import { decodeText } from './decode-text.ts';
import type { Reading } from './entry.ts';
import type { ImportChoices, InputFile, PartChoices, PartReport, Problem } from './import-types.ts';
import { checkSize, LIMITS } from './limits.ts';
import { detectFormat, readText } from './text-formats.ts';

export type OpenPart = Pick<PartReport, 'name' | 'format' | 'encoding'> & ({ reading: Reading } | { problem: Problem });

const READABLE = 'Yakugo reads TSV, CSV, XLSX, JSON Lines, TMX, XLIFF, TBX, PO and plain text.';

/** Files that people mistake for ones that can be read, by how they begin. */
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/^\xD0\xCF.\xE0\xA1\xB1/, 'is an old or password-protected Office file. Save it as XLSX without a password.'],
  [/^%PDF-/, `is a PDF. ${READABLE}`],
  [/^(\xDE\p{Cc}{2}\x95|\x95\p{Cc}{2}\xDE)/u, 'is a compiled gettext catalogue. Import its PO file.'],
  [
    /^(7z\xBC\xAF|Rar!|BZh\d1AY|\xFD7zXZ|\x28\xB5\x2F\xFD|.{257}ustar)/s,
    'is an archive other than zip or gzip. Unpack it.',
  ],
];

export function choicesFor(name: string, { all, parts = {} }: ImportChoices): PartChoices {
  return { ...all, ...parts[name] };
}

/** A fault in one part leaves the others to be read. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof UserError)) throw error;
  return { kind: 'unreadable', message: error.message };
}

function nothingIn(name: string, why: string): { name: string; problem: Problem } {
  return { name, problem: { kind: 'nothing', message: `${name} ${why}` } };
}

async function attempt(part: Omit<OpenPart, 'reading'>, read: () => Reading | Promise<Reading>): Promise<OpenPart> {
  try {
    return { ...part, reading: await read() };
  } catch (error) {
    return { ...part, problem: problemOf(error) };
  }
}

/** Text copied from Markdown comes in a code fence. Its first line is left blank, so that line numbers hold. */
function withoutFence(text: string): string {
  return /^\s*```/.test(text) ? text.replace(/```\w*/, '').replace(/```\s*$/, '') : text;
}

async function openText({ name, bytes }: InputFile, choices: ImportChoices): Promise<OpenPart> {
  const chosen = choicesFor(name, choices);
  const { text: decoded, encoding } = decodeText(name, bytes, chosen.encoding);
  const text = withoutFence(decoded);
  if (!/\S/.test(text)) return nothingIn(name, 'is empty.');
  const languageKnown = Boolean(choices.language ?? languageOfFileName(name));
  const format = chosen.format ?? detectFormat(name, text, chosen, languageKnown);
  if (!format) {
    const hint = text.includes('\0') ? `It has NUL characters, so it is not ${encoding} text.` : READABLE;
    return { ...nothingIn(name, `holds no translations in a known format. ${hint}`), encoding };
  }
  return attempt({ name, format, encoding }, () => readText(format, name, text, chosen.header));
}

async function* openWorkbook({ name: file, bytes }: InputFile, choices: ImportChoices): AsyncGenerator<OpenPart> {
  const { readSheet, readWorkbook } = await import('./xlsx-reader.ts');
  for (const sheet of await readWorkbook(file, bytes)) {
    const name = `${file}/${sheet.name}`;
    if (sheet.cells.length === 0) yield nothingIn(name, 'is empty.');
    else yield attempt({ name, format: 'xlsx' }, () => readSheet(name, sheet, choicesFor(name, choices).header));
  }
}

async function* open(
  file: InputFile,
  choices: ImportChoices,
  depth: number,
  total: Unpacked,
): AsyncGenerator<OpenPart> {
  const { name, bytes } = file;
  try {
    checkSize(name, bytes.length);
    const start = String.fromCharCode(...bytes.subarray(0, 262));
    const foreign = FOREIGN.find(([signature]) => signature.test(start));
    if (foreign) return yield nothingIn(name, foreign[1]);
    const gzipped = start.startsWith('\x1F\x8B');
    if (!gzipped && !['PK\x03\x04', 'PK\x05\x06'].includes(start.slice(0, 4))) return yield openText(file, choices);

    if (depth === LIMITS.archiveDepth) throw new UserError(`${name} is an archive inside ${depth} others. Unpack it.`);
    const { gunzip, listZip, unzip } = await import('./archive.ts');
    if (gzipped) return yield* open(await gunzip(file, total), choices, depth + 1, total);
    const names = listZip(file, total);
    if (names.includes('xl/workbook.xml')) return yield* openWorkbook(file, choices);
    if (names.includes('[Content_Types].xml') || names.includes('mimetype')) {
      return yield nothingIn(name, 'is an office document other than XLSX. Save it as XLSX or text.');
    }
    const members = unzip(file);
    if (members.length === 0) yield nothingIn(name, 'is empty.');
    for (const member of members) yield* open(member, choices, depth + 1, total);
  } catch (error) {
    yield { name, problem: problemOf(error) };
  }
}

export function openParts(file: InputFile, choices: ImportChoices): AsyncGenerator<OpenPart> {
  return open(file, choices, 0, { bytes: 0, members: 0 });
}
