// Tables and JSON, with the target's column or key filled in and the others as they were read.
import Papa from 'papaparse';
import { UserError } from '../errors.ts';
import { describeColumns, questionAbout } from '../formats/columns.ts';
import { writeTsv } from '../formats/delimited.ts';
import { type Entry, isRecord, type Reading } from '../formats/entry.ts';
import { guardFormula } from '../formats/formula-guard.ts';
import { splitLines } from '../formats/lines.ts';
import type { Direction, Filling, OpenDocument, Slot } from './document.ts';

type Fields = Record<string, unknown>;

interface Records extends Omit<OpenDocument, 'write'> {
  /** The target's label, which is its code if the file has none. */
  readonly label: string;
  /** For each entry, its place among the slots if it has one. */
  readonly entries: readonly { readonly fields: Fields; readonly slot?: number }[];
}

function readRecords(name: string, reading: Reading, { sources, target }: Direction): Records {
  const columns = describeColumns(name, reading, [], sources.length === 1 ? sources[0] : undefined);
  const question = questionAbout(name, reading, columns);
  if (question) throw new UserError(question);
  const labelsOf = (language: string): string[] =>
    columns.filter((column) => column.language === language).map((column) => column.label);
  const slots: Slot[] = [];
  let kept = 0;
  const entries = reading.entries.map((entry) => {
    if ('reason' in entry) throw new UserError(`${name}:${entry.line}: ${entry.reason}`);
    const fields: Fields = Object.fromEntries(entry.fields satisfies Entry['fields']);
    const textIn = (language: string): string | undefined =>
      labelsOf(language)
        .map((label) => cellOf(fields[label]))
        .find((text) => text.trim());
    const present = sources.filter(textIn);
    if (textIn(target)) kept++;
    if (textIn(target) || present.length === 0) return { fields };
    const texts = Object.fromEntries(present.map((language) => [language, textIn(language)!]));
    return { fields, slot: slots.push({ line: entry.line, sources: texts }) - 1 };
  });
  return { slots, kept, entries, label: labelsOf(target)[0] ?? target };
}

function cellOf(value: unknown): string {
  return typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);
}

/** `text` is the file's, and absent for a workbook. */
export function openTable(
  name: string,
  text: string | undefined,
  reading: Reading,
  direction: Direction,
): OpenDocument {
  const { slots, kept, entries, label } = readRecords(name, reading, direction);
  const labels = [...new Set([...(reading.labels ?? []), label])];
  function write(fillings: readonly Filling[]): string | Promise<Uint8Array> {
    const rows = entries.map(({ fields, slot }) =>
      labels.map((column) => (column === label && slot !== undefined ? fillings[slot].text : cellOf(fields[column]))),
    );
    const headings = labels.map((column) => (reading.ignored?.includes(column) ? '' : column));
    const table = reading.header ? [headings, ...rows] : rows;
    if (text === undefined) return import('../formats/xlsx-writer.ts').then(({ writeXlsx }) => writeXlsx(table));
    const { delimiter, title } = reading.layout!;
    if (delimiter === '\t') return title + writeTsv(table);
    const [newline] = /\r\n?|\n/.exec(text) ?? ['\n'];
    const guarded = table.map((cells) => cells.map(guardFormula));
    // Without a byte-order mark, Excel does not take a CSV file for UTF-8.
    return `\uFEFF${title}${Papa.unparse(guarded, { delimiter, newline })}${newline}`;
  }
  return { slots, kept, write };
}

export function openJson(name: string, text: string, reading: Reading, direction: Direction): OpenDocument {
  const { slots, kept, entries, label } = readRecords(name, reading, direction);
  const isArray = /^\s*\[/.test(text);
  const lines = isArray ? [] : splitLines(name, text.trimEnd());
  // The reader flattens each object, so the file's own are parsed again here.
  let objects: Fields[] = [];
  try {
    objects = (
      isArray ? JSON.parse(text) : lines.map((line) => JSON.parse(line.trim() || '{}') as unknown)
    ) as Fields[];
  } catch {
    // Reported below, with the files whose objects hold several rows.
  }
  if (objects.length !== entries.length) {
    throw new UserError(`${name} is not one JSON object for each row. Convert it to JSON Lines first.`);
  }
  function write(fillings: readonly Filling[]): string {
    const filled = objects.map((object, i): Fields | undefined => {
      const { slot } = entries[i];
      if (slot === undefined) return undefined;
      const added = { [label]: fillings[slot].text };
      return isRecord(object.translation)
        ? { ...object, translation: { ...object.translation, ...added } }
        : { ...object, ...added };
    });
    if (isArray)
      return `${JSON.stringify(
        filled.map((object, i) => object ?? objects[i]),
        null,
        2,
      )}\n`;
    return filled.map((object, i) => `${object ? JSON.stringify(object) : lines[i]}\n`).join('');
  }
  return { slots, kept, write };
}
