import { useState } from 'react';
import { markOccurrences } from '../../core/corpus/mark-occurrences.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { changeRows } from '../../state/corpus.ts';
import { attempt } from '../../state/problem.ts';
import { useMessages } from '../../ui/messages/context.ts';

/** `mark` takes one term's glossary entries, and `status` tells how that went. */
export function useMarkEverywhere(target: Language): { status: string; mark: (entries: readonly Row[]) => void } {
  const m = useMessages();
  const [status, setStatus] = useState('');
  async function mark(entries: readonly Row[]): Promise<void> {
    setStatus(m.corpus.marking);
    const changed = await changeRows((rows) => markOccurrences(rows, entries, { target }));
    setStatus(m.corpus.markedEverywhere(entries[0].texts[target], changed));
  }
  return { status, mark: (entries) => attempt(mark(entries)) };
}
