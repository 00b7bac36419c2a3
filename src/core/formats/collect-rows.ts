// From the entries of any format to checked rows.
import { parseLanguage } from '../rows/language.ts';
import type { Language, Mark, Row, Span, Texts } from '../rows/row.ts';
import { codePointLength } from '../rows/spans.ts';
import type { Column } from './columns.ts';
import { type Entry, isRecord, type Reading, type Refusal, reservedKey } from './entry.ts';
import { LIMITS } from './limits.ts';

export interface PlacedRow {
  readonly line: number;
  readonly row: Row;
}

export interface CollectedRows {
  readonly rows: PlacedRow[];
  /** The lines that hold no text. */
  readonly empty: number[];
  /** Sound entries that are no translation to learn from, such as drafts. */
  readonly skipped: Refusal[];
  readonly refused: Refusal[];
}

/** By label. Null is a column that is left out. */
type Languages = ReadonlyMap<string, Language | null>;

/** Why one row is refused, while the rest of the file is read. */
class RowFault extends Error {}

function languagesOf(columns: readonly Column[]): Languages {
  const languages = new Map<string, Language | null>();
  for (const { label, use, language = null } of columns) {
    if (use !== 'kept') languages.set(label, language);
  }
  // Marks go by language code, and follow a column headed `English` whatever is chosen for it.
  for (const [label, language] of Array.from(languages)) {
    const code = parseLanguage(label);
    if (code && !columns.some((column) => column.label === code || column.language === code)) {
      languages.set(code, language);
    }
  }
  return languages;
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

function readText(label: string, value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') throw new RowFault(`Its "${label}" is not text.`);
  return value.trim() ? value : undefined;
}

function readSpan(label: string, value: unknown, text: string | undefined): Span {
  const mark = `The mark ${JSON.stringify(value)} in "${label}"`;
  if (!Array.isArray(value) || value.length !== 2 || !value.every(Number.isInteger)) {
    throw new RowFault(`${mark} is not a pair of whole numbers, [start, end].`);
  }
  if (text === undefined) throw new RowFault(`${mark} has no text in that language to refer to.`);
  const [start, end] = value as [number, number];
  if (start >= end) throw new RowFault(`${mark} does not end after it starts.`);
  const length = codePointLength(text);
  if (start < 0 || end > length) throw new RowFault(`${mark} lies outside the text, which has ${length} code points.`);
  return [start, end];
}

function readMarks(terms: unknown, texts: Texts, languages: Languages): Mark[] {
  if (!Array.isArray(terms) || !terms.every(isRecord)) {
    throw new RowFault('Its "terms" is not a list of marks such as {"ja": [0, 6]}.');
  }
  return terms.flatMap((term) => {
    const mark: Record<Language, Span> = {};
    for (const [label, value] of Object.entries(term)) {
      if (value === null || languages.get(label) === null) continue;
      const language = languages.get(label) ?? (Object.hasOwn(texts, label) ? label : (parseLanguage(label) ?? label));
      mark[language] = readSpan(label, value, Object.hasOwn(texts, language) ? texts[language] : undefined);
    }
    return Object.keys(mark).length > 0 ? [mark] : [];
  });
}

/** Undefined for an empty row. Fields that are neither languages nor reserved are kept in `meta`. */
function readRow({ fields }: Entry, languages: Languages): Row | undefined {
  const texts: Record<Language, string> = {};
  const rest: { id?: string; doc?: string; meta?: Row['meta'] } = {};
  const unknown: string[] = [];
  let terms: unknown = [];
  for (const [label, value] of fields) {
    const language = languages.get(label);
    if (value === null || language === null) continue;
    if (nestsDeeper(value, LIMITS.depth)) throw new RowFault(`Its "${label}" nests more than ${LIMITS.depth} deep.`);
    const key = language ? undefined : reservedKey(label);
    if (language) {
      const text = readText(label, value);
      if (text === undefined) continue;
      if (language in texts) throw new RowFault(`It has two texts in ${language}.`);
      texts[language] = text;
    } else if (key === 'id' || key === 'doc') {
      const text = readText(label, value);
      if (text !== undefined) rest[key] = text;
    } else if (key === 'terms') {
      terms = value;
    } else if (key === 'meta') {
      if (!isRecord(value)) throw new RowFault('Its "meta" is not a JSON object.');
      rest.meta = { ...rest.meta, ...value };
    } else {
      unknown.push(label);
      rest.meta = { ...rest.meta, [label]: value };
    }
  }
  if (Object.keys(texts).length > 0) return { ...rest, texts, terms: readMarks(terms, texts, languages) };
  if (unknown.length === 0) return undefined;
  throw new RowFault(`It has no text under a language such as "en" or "ja", only "${unknown.join('", "')}".`);
}

/**
 * With `keepPlaces`, a skipped entry gives a row of its source and an empty one a row without text, so that
 * translations stay in step with the file. Blank lines at its end are no rows.
 */
export function collectRows({ entries }: Reading, columns: readonly Column[], keepPlaces: boolean): CollectedRows {
  const last = entries.findLastIndex((entry) => 'reason' in entry || entry.fields.length > 0);
  const languages = languagesOf(columns);
  const collected: CollectedRows = { rows: [], empty: [], skipped: [], refused: [] };
  for (const [index, entry] of entries.entries()) {
    const { line } = entry;
    if ('reason' in entry) {
      collected.refused.push(entry);
    } else if (entry.skip && !keepPlaces) {
      collected.skipped.push({ line, reason: entry.skip });
    } else {
      try {
        const row = readRow(entry, languages) ?? (keepPlaces && index <= last && { texts: {}, terms: [] });
        if (row) collected.rows.push({ line, row });
        else collected.empty.push(line);
      } catch (error) {
        if (!(error instanceof RowFault)) throw error;
        collected.refused.push({ line, reason: error.message });
      }
    }
  }
  return collected;
}
