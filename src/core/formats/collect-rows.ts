// From the entries of any format to checked rows.
import { parseLanguages } from '../rows/language.ts';
import type { Language, Mark, Row, Span, Texts } from '../rows/row.ts';
import { codePointLength } from '../rows/spans.ts';
import { type Entry, isRecord, type Refusal, reservedKey } from './entry.ts';

export interface CollectedRows {
  rows: Row[];
  /** In the order in which the file first uses them. */
  languages: Language[];
  /** How many rows or lines held no text. */
  empty: number;
  refused: Refusal[];
}

type Languages = ReadonlyMap<string, Language>;

/** Why one row is refused, while the rest of the file is read. */
class RowFault extends Error {}

/** Codes of Norwegian, Ndebele, Shona and Tsonga that far more often head a column of numbers. */
const NUMBERING_LABEL = /^(no|nr|sn|ts)\.?$/i;

function languagesOf(entries: readonly Entry[]): Languages {
  const labels = new Set<string>();
  for (const { fields } of entries) {
    for (const [label, value] of fields) {
      if (labels.has(label)) continue;
      const numbering = NUMBERING_LABEL.test(label) && !(typeof value === 'string' && /\p{L}{2}/u.test(value));
      if (!numbering) labels.add(label);
    }
  }
  return parseLanguages(labels);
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
      if (value === null) continue;
      const language = languages.get(label) ?? parseLanguages([label]).get(label) ?? label;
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
    if (value === null) continue;
    const language = languages.get(label);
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

export function collectRows(entries: readonly (Entry | Refusal)[]): CollectedRows {
  const languages = languagesOf(entries.filter((entry) => 'fields' in entry));
  const rows: Row[] = [];
  const used = new Set<Language>();
  const refused: Refusal[] = [];
  for (const entry of entries) {
    if ('reason' in entry) {
      refused.push(entry);
      continue;
    }
    try {
      const row = readRow(entry, languages);
      if (!row) continue;
      rows.push(row);
      for (const language in row.texts) used.add(language);
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      refused.push({ line: entry.line, reason: error.message });
    }
  }
  return { rows, languages: [...used], empty: entries.length - rows.length - refused.length, refused };
}
