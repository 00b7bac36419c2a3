// Which rows a search shows.
import { median } from '../median.ts';
import type { Language, Row } from '../rows/row.ts';
import { fold } from '../terms/writing.ts';
import type { Entry } from './entries.ts';

export type Filter = 'all' | 'marked' | 'unmarked' | 'suspicious' | `missing:${Language}`;

/** Folding costs fifty times what searching does, so an entry keeps the result. A WeakMap of a million would not do. */
export function searchText(entry: Entry & { folded?: string }): string {
  return (entry.folded ??= fold(Object.values(entry.row.texts).join('\0')));
}

/** How many times longer or shorter than is usual for its two languages a translation may be. */
const LENGTH_TOLERANCE = 2.5;
/** Added to each length, since the ratio of two short texts says little. */
const LENGTH_SMOOTHING = 5;
const SAMPLED_ROWS = 2000;

/** The logarithm of the ratio of lengths, for each pair of a row's languages. */
function lengthRatios({ texts }: Row): { pair: string; ratio: number }[] {
  const languages = Object.keys(texts).sort();
  const size = (language: Language): number => texts[language].length + LENGTH_SMOOTHING;
  return languages.flatMap((first, index) =>
    languages
      .slice(index + 1)
      .map((second) => ({ pair: `${first} ${second}`, ratio: Math.log(size(first) / size(second)) })),
  );
}

/** What is usual is the median of the corpus itself, so no language needs a table. */
function suspicionOf(entries: readonly Entry[]): (row: Row) => boolean {
  const count = Math.min(SAMPLED_ROWS, entries.length);
  const sample = Array.from({ length: count }, (_, index) => entries[Math.floor((index * entries.length) / count)].row);
  const usual = new Map<string, number>();
  for (const [pair, ratios] of Map.groupBy(sample.flatMap(lengthRatios), ({ pair }) => pair)) {
    usual.set(pair, median(ratios.map(({ ratio }) => ratio)));
  }
  return (row) =>
    lengthRatios(row).some(
      ({ pair, ratio }) => Math.abs(ratio - (usual.get(pair) ?? ratio)) > Math.log(LENGTH_TOLERANCE),
    );
}

function testOf(filter: Filter, entries: readonly Entry[]): (row: Row) => boolean {
  if (filter === 'all') return () => true;
  if (filter === 'marked') return (row) => row.terms.length > 0;
  if (filter === 'unmarked') return (row) => row.terms.length === 0;
  if (filter === 'suspicious') return suspicionOf(entries);
  const language = filter.slice('missing:'.length);
  return (row) => !row.texts[language];
}

/** The query is found whatever its case or width. `entries` is the whole corpus. */
export function matcherOf(query: string, filter: Filter, entries: readonly Entry[]): (entry: Entry) => boolean {
  const needle = fold(query).trim();
  const passes = testOf(filter, entries);
  return (entry) => (!needle || searchText(entry).includes(needle)) && passes(entry.row);
}
