import type { Language } from '../rows/row.ts';
import type { Edit, Entry } from './entries.ts';

export interface Tally {
  /** Rows with a mark. */
  readonly marked: number;
  /** How many rows have each language. None is 0. */
  readonly languages: ReadonlyMap<Language, number>;
}

export const EMPTY_TALLY: Tally = { marked: 0, languages: new Map() };

/** The tally after some edits, found without looking at any other row. */
export function retally(tally: Tally, edits: readonly Edit[]): Tally {
  let { marked } = tally;
  const languages = new Map(tally.languages);
  function count({ row }: Entry, sign: number): void {
    if (row.terms.length > 0) marked += sign;
    for (const language in row.texts) languages.set(language, (languages.get(language) ?? 0) + sign);
  }
  for (const { before, after } of edits) {
    if (before) count(before, -1);
    if (after) count(after, 1);
  }
  return { marked, languages: new Map([...languages].filter(([, rows]) => rows > 0)) };
}
