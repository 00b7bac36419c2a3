// JSON Lines, or an array of the same: the row format, Hugging Face's `translation` rows, and doccano's.
import { UserError } from '../errors.ts';
import type { Row } from '../rows/row.ts';
import { fromDoccano } from './doccano.ts';
import { type Entry, flattenRow, isRecord, type Reading, type Refusal } from './entry.ts';
import { checkCount } from './limits.ts';
import { splitLines } from './lines.ts';

interface Item {
  readonly line: number;
  readonly json: string;
}

function fieldsOf(record: Record<string, unknown>): Entry['fields'] {
  if (!isRecord(record.translation)) return Object.entries(record);
  const { translation, ...rest } = record;
  // Among the translations, `id` is Indonesian.
  const texts = Object.entries(translation).map(([label, text]) => [label === 'id' ? 'ind' : label, text] as const);
  return [...texts, ...Object.entries(rest)];
}

/** The items of an array, or objects spread over several lines. Parsed one by one, a bad item costs only itself. */
function splitDocument(name: string, text: string): Item[] {
  const items: Item[] = [];
  const outer = /^\s*\[/.test(text) ? 1 : 0;
  let [depth, line, start, startLine] = [0, 1, -1, 1];
  for (const { 0: token, index } of text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[[\]{}\n]|[^\s,[\]{}"]+/g)) {
    if (token === '\n') line++;
    else if (depth === outer && token !== ']') [start, startLine] = [index, line];
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (depth !== outer || start < 0) continue;
    checkCount(name, items.push({ line: startLine, json: text.slice(start, index + token.length) }), 'rows');
    start = -1;
  }
  if (depth !== 0) throw new UserError(`${name}, line ${startLine}: its brackets do not match. Is the file cut short?`);
  return items;
}

export function readJsonLines(name: string, text: string): Reading {
  const items = /^\s*(\[|\{\s*[\r\n])/.test(text)
    ? splitDocument(name, text)
    : splitLines(name, text.trimEnd()).map((json, index) => ({ line: index + 1, json }));
  const entries: (Entry | Refusal)[] = [];
  const textLabels = new Map<string, undefined>();
  for (const { line, json } of items) {
    let value: unknown;
    try {
      // Trimming also drops the byte-order marks left where files were joined.
      value = JSON.parse(json.trim() || '{}');
    } catch (error) {
      entries.push({ line, reason: `It is not valid JSON: ${(error as SyntaxError).message}.` });
      continue;
    }
    if (!isRecord(value)) {
      entries.push({ line, reason: 'It is not a JSON object.' });
      continue;
    }
    const annotated = fromDoccano(value);
    if (annotated) textLabels.set('text', undefined);
    for (const record of annotated ?? [value]) entries.push({ line, fields: fieldsOf(record) });
  }
  if (items.length > 0 && !entries.some((entry) => 'fields' in entry && entry.fields.length > 0)) {
    throw new UserError(
      `${name} has no line that is a JSON object. Put each row on a line of its own, as in {"en": "…", "ja": "…"}.`,
    );
  }
  return { entries, textLabels };
}

export function writeJsonLines(rows: readonly Row[]): string {
  return rows.map((row) => `${JSON.stringify(flattenRow(row))}\n`).join('');
}
