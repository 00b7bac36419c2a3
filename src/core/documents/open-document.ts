import { UserError } from '../errors.ts';
import { decodeText } from '../formats/decode-text.ts';
import type { InputFile } from '../formats/import-types.ts';
import { type OpenPart, openParts } from '../formats/open-parts.ts';
import type { Direction, OpenDocument } from './document.ts';
import { type PlainText, readPlainText } from './plain-text.ts';
import { openJson, openTable } from './records.ts';

const LINE = /[^\r\n]+/g;

function openLines({ text, language }: PlainText): OpenDocument {
  const slots = text
    .split(/\r\n|[\r\n]/)
    .flatMap((line, index) => (line.trim() ? [{ line: index + 1, sources: { [language]: line } }] : []));
  return {
    slots,
    kept: 0,
    write(fillings) {
      let next = 0;
      return text.replace(LINE, (line) => (line.trim() ? fillings[next++].text : line));
    },
  };
}

/** Throws a UserError for a file that cannot be read, or cannot be written back in its own format. */
export async function openDocument(file: InputFile, direction: Direction): Promise<OpenDocument> {
  const { name, bytes } = file;
  const plain = await readPlainText(file, direction.sources);
  if (plain) return openLines(plain);
  const parts: OpenPart[] = [];
  for await (const part of openParts(file, {})) parts.push(part);
  const filled = parts.filter((part) => !('problem' in part) || part.problem.kind !== 'nothing');
  if (filled.length > 1) throw new UserError(`${name} holds several files or sheets. Translate one at a time.`);
  const part = filled[0] ?? parts[0];
  if ('problem' in part) throw new UserError(part.problem.message);
  if (part.format === 'xlsx') return openTable(name, undefined, part.reading, direction);
  if (part.name !== name || /\.gz$/i.test(name)) throw new UserError(`${name} is an archive. Unpack it first.`);
  const { text } = decodeText(name, bytes, part.encoding);
  switch (part.format) {
    case 'table':
      return openTable(name, text, part.reading, direction);
    case 'json':
      return openJson(name, text, part.reading, direction);
    case 'po':
      return (await import('./po.ts')).openPo(name, text, part.reading, direction);
    case 'xliff':
      return (await import('./xliff.ts')).openXliff(name, text, direction);
    case 'tmx':
      return (await import('./tmx.ts')).openTmx(name, text, direction);
    case 'tbx':
      throw new UserError(`${name} is a glossary. Import it into the corpus to teach its terms.`);
    default:
      throw new UserError(`${name} has no header that names its languages. Add one, or name the file .txt.`);
  }
}
