// JSON Lines: the row format, and Hugging Face rows that hold their texts under `translation`.
import { UserError } from '../errors.ts';
import type { Row } from '../rows/row.ts';
import { type Entry, flattenRow, isRecord, type Refusal } from './entry.ts';

function fieldsOf(record: Record<string, unknown>): Entry['fields'] {
  const { translation, ...rest } = record;
  if (!isRecord(translation)) return Object.entries(record);
  // Among the translations, `id` is Indonesian.
  const texts = Object.entries(translation).map(([label, text]) => [label === 'id' ? 'ind' : label, text] as const);
  return [...texts, ...Object.entries(rest)];
}

function readLine(source: string, line: number): Entry | Refusal {
  // Trimming also drops the byte-order marks left where files were joined.
  const json = source.trim();
  if (!json) return { line, fields: [] };
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) ? { line, fields: fieldsOf(value) } : { line, reason: 'It is not a JSON object.' };
  } catch (error) {
    return { line, reason: `It is not valid JSON: ${(error as SyntaxError).message}.` };
  }
}

export function readJsonLines(name: string, text: string): (Entry | Refusal)[] {
  const lines = text.trimEnd().split(/\r\n|\r|\n/);
  const entries = lines.map((source, index) => readLine(source, index + 1));
  const opensDocument = /^\s*(\[|\{\s*[\r\n])/.test(text);
  if (opensDocument || !entries.some((entry) => 'fields' in entry && entry.fields.length > 0)) {
    const cause = opensDocument ? 'is one JSON document, not JSON Lines' : 'has no line that is a JSON object';
    throw new UserError(`${name} ${cause}. Put each row on a line of its own, as in {"en": "…", "ja": "…"}.`);
  }
  return entries;
}

export function writeJsonLines(rows: readonly Row[]): string {
  return rows.map((row) => `${JSON.stringify(flattenRow(row))}\n`).join('');
}
