import { useState } from 'react';
import { markOccurrences } from '../../core/corpus/mark-occurrences.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { changeRows } from '../../state/corpus.ts';
import { attempt } from '../../state/problem.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { removeTerm } from './marking.ts';

export interface Everywhere {
  /** How the latest change went. */
  readonly status: string;
  /** Takes one term's glossary entries. */
  readonly mark: (entries: readonly Row[]) => void;
  readonly unmark: (term: string) => void;
}

export function useMarkEverywhere(target: Language): Everywhere {
  const m = useMessages();
  const [status, setStatus] = useState('');
  async function mark(entries: readonly Row[]): Promise<void> {
    setStatus(m.corpus.marking);
    const changed = await changeRows((rows) => markOccurrences(rows, entries, { target }));
    setStatus(m.corpus.markedEverywhere(entries[0].texts[target], changed));
  }
  async function unmark(term: string): Promise<void> {
    const changed = await changeRows((rows) => rows.map((row) => removeTerm(row, target, term)));
    setStatus(m.corpus.unmarked(term, changed));
  }
  return { status, mark: (entries) => attempt(mark(entries)), unmark: (term) => attempt(unmark(term)) };
}
