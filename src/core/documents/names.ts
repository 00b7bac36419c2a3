import type { Language } from '../rows/row.ts';

/** `news.txt` and `news.en.txt` become `news.ja.txt`, and a template becomes a catalogue. */
export function translatedName(name: string, sources: readonly Language[], target: Language): string {
  const [stem, ...endings] = name.split('.').filter((part, index) => index === 0 || !sources.includes(part));
  const extension = endings.pop()?.replace(/^pot$/i, 'po');
  return [stem, ...endings.filter((part) => part !== target), target, extension].filter(Boolean).join('.');
}

/** Endings that name the same format. */
const FORMATS = [
  /\.pot?$/i,
  /\.(xlf|xliff)$/i,
  /\.(jsonl?|ndjson)$/i,
  /\.tsv$/i,
  /\.csv$/i,
  /\.xlsx$/i,
  /\.tmx$/i,
  /\.tbx$/i,
  /\.zip$/i,
  /\.gz$/i,
];

/** Whether a name's ending promises a format that the other name's does not. */
export function promisesOtherFormat(name: string, original: string): boolean {
  return FORMATS.some((ending) => ending.test(name) && !ending.test(original));
}

export function hasCorpusEnding(name: string): boolean {
  return FORMATS.some((ending) => ending.test(name));
}
