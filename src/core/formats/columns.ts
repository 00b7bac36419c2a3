// Which of a file's columns hold text, and in which languages.
import { languageOfFileName, languageOfScript } from '../rows/language-clues.ts';
import { parseLanguage, parseLanguages } from '../rows/language.ts';
import type { Language } from '../rows/row.ts';
import { type Reading, reservedKey } from './entry.ts';
import { checkCount } from './limits.ts';

/** A table's column, a JSON key, or a language of a translation memory. */
export interface Column {
  readonly label: string;
  /** `kept` is the row's id, document, marks or other facts. */
  readonly use: 'text' | 'kept' | 'ignored';
  /** A column of text lacks it only when the user has to be asked. */
  readonly language?: Language;
  /** Its first few cells that are not blank, cut short. */
  readonly samples: readonly string[];
}

type Chosen = readonly (Language | null | undefined)[];

const SAMPLES = 5;
const SAMPLE_LENGTH = 200;

/** Codes of Norwegian, Ndebele, Shona and Tsonga that far more often head a column of numbers. */
const NUMBERING_LABEL = /^(no|nr|sn|ts)\.?$/i;

/** Whether a label says that its column holds text without saying in which language. */
export function namesRole(label: string): boolean {
  return /^((source|target|src|tgt)([ _]?(text|term))?|text|translation|原文|訳文|译文|譯文|原語|訳語)$/i.test(
    label.trim(),
  );
}

function sampleColumns(name: string, { entries, labels = [] }: Reading): Map<string, string[]> {
  const columns = new Map(labels.map((label): [string, string[]] => [label, []]));
  for (const entry of entries) {
    if ('reason' in entry) continue;
    for (const [label, value] of entry.fields) {
      if (!columns.has(label)) checkCount(name, columns.set(label, []).size, 'columns');
      const samples = columns.get(label)!;
      if (samples.length === SAMPLES || typeof value === 'object') continue;
      const text = `${value as string}`.trim();
      if (text) samples.push(text.slice(0, SAMPLE_LENGTH));
    }
  }
  return columns;
}

/** Merged memories say `en` in one unit and `en-US` in the next. That is one language, unless a row holds both. */
function mergeLoneVariants(columns: readonly Column[], { entries }: Reading): Column[] {
  const languageOf = new Map(columns.map(({ label, language }) => [label, language]));
  return columns.map((column) => {
    const base = column.language && parseLanguage(column.language);
    if (!base || base === column.language) return column;
    const variants = new Set([...languageOf.values()].filter((other) => other && parseLanguage(other) === base));
    if (variants.size !== 2 || !variants.has(base)) return column;
    const together = entries.some(
      (entry) => 'fields' in entry && entry.fields.filter(([label]) => variants.has(languageOf.get(label))).length > 1,
    );
    return together ? column : { ...column, language: base };
  });
}

export function describeColumns(
  name: string,
  reading: Reading,
  chosen: Chosen = [],
  loneLanguage?: Language,
): Column[] {
  const { textLabels, ignored } = reading;
  const sampled = [...sampleColumns(name, reading)].map(([label, samples], index) => {
    const numbering = NUMBERING_LABEL.test(label) && !samples.some((sample) => /\p{L}{2}/u.test(sample));
    const own = textLabels?.has(label) ? textLabels.get(label) : numbering ? undefined : label;
    return { label, samples, choice: chosen[index], tag: chosen[index] === null ? '' : (chosen[index] ?? own ?? '') };
  });
  const languages = parseLanguages(sampled.map(({ tag }) => tag));
  const columns = sampled.map(({ label, samples, choice, tag }): Column => {
    const language = languages.get(tag);
    if (language) return { label, use: 'text', language, samples };
    if (choice === null || (!choice && ignored?.includes(label))) return { label, use: 'ignored', samples };
    // Beside two languages, `source` is where the row came from.
    const isText =
      choice || (samples.length > 0 && (textLabels?.has(label) || (languages.size < 2 && namesRole(label))));
    return { label, use: isText ? 'text' : 'kept', samples };
  });

  const lone = columns.filter(({ use }) => use === 'text').length === 1;
  const told = columns.map((column, index) => {
    if (column.use !== 'text' || column.language || chosen[index]) return column;
    const given = lone ? (loneLanguage ?? languageOfFileName(name)?.language) : undefined;
    const language = given ?? languageOfScript(column.samples);
    return language ? { ...column, language } : column;
  });
  return mergeLoneVariants(told, reading);
}

/** What the user has to settle before the rows can be read. */
export function questionAbout(name: string, reading: Reading, columns: readonly Column[]): string | undefined {
  const texts = columns.filter(({ use }) => use === 'text');
  const unknown = texts.filter(({ language }) => !language);
  const quoted = (some: readonly Column[]): string => some.map(({ label }) => `"${label}"`).join(' and ');
  if (unknown.length > 0 && reading.header === false) {
    const first = columns.flatMap(({ samples }) => samples.slice(0, 1)).join(' ');
    return (
      `${name} has no header that names its languages: it begins with "${first.slice(0, 60)}". ` +
      'Put a row such as en, ja or English, Japanese above the text.'
    );
  }
  if (unknown.length > 0) {
    const advice = texts.length === 1 ? ' Put the language in its name, as in corpus.en or corpus.ja.txt.' : '';
    return `${name} does not say which language ${quoted(unknown)} ${unknown.length > 1 ? 'are' : 'is'} in.${advice}`;
  }
  if (texts.length === 0 && columns.some(({ samples }) => samples.length > 0)) {
    return `${name} has no text under a language such as "en" or "ja", only ${quoted(columns.slice(0, 10))}.`;
  }
  // Where entries have keys of their own, only those that use both of two such keys are refused.
  if (!reading.labels) return undefined;
  const seen = new Map<string, Column>();
  for (const column of columns) {
    const meaning = column.use === 'kept' ? reservedKey(column.label) : column.language;
    if (!meaning) continue;
    const other = seen.get(meaning);
    if (other) return `${name}: the columns ${quoted([other, column])} both mean ${meaning}. Rename or remove one.`;
    seen.set(meaning, column);
  }
  return undefined;
}
