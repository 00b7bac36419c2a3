// What the page is told of an import, which is little however big the files are.
import type { MergeCounts } from '../corpus/merge-import.ts';
import type { Refusal } from './entry.ts';
import type { PartReport } from './import-types.ts';

/** The first few of a list that may have a million items. */
export interface Excerpt<Item> {
  readonly count: number;
  readonly first: readonly Item[];
}

export interface PartSummary extends Omit<PartReport, 'empty' | 'duplicates' | 'skipped' | 'refused'> {
  readonly empty: Excerpt<number>;
  readonly duplicates: Excerpt<number>;
  readonly skipped: Excerpt<Refusal>;
  readonly refused: Excerpt<Refusal>;
}

export interface ImportPreview extends MergeCounts {
  /** Of the rows that the import would write. It names the import. */
  readonly revision: number;
  readonly parts: readonly PartSummary[];
}

const LINES_LISTED = 100;

function excerpt<Item>(items: readonly Item[]): Excerpt<Item> {
  return { count: items.length, first: items.slice(0, LINES_LISTED) };
}

export function summarizePart({ empty, duplicates, skipped, refused, ...rest }: PartReport): PartSummary {
  const lines = { empty: excerpt(empty), duplicates: excerpt(duplicates) };
  return { ...rest, ...lines, skipped: excerpt(skipped), refused: excerpt(refused) };
}
