// What PO and XLIFF have in common: a source, and a target that may not be a translation yet.
import type { Entry } from './entry.ts';

type Field = readonly [label: string, text: string];

export interface Pair {
  readonly line: number;
  readonly source: Field;
  readonly target: Field;
  readonly facts: Entry['fields'];
  /** Why the target is not to be trusted, if the file says so. */
  readonly doubt?: string;
}

export function entriesOfPairs(pairs: readonly Pair[]): Entry[] {
  // One `OK` for `OK` is a translation. A file of nothing else is a template that was filled with its own source.
  const allCopies = pairs.every(({ source, target }) => !target[1] || target[1] === source[1]);
  const copy = allCopies ? 'Its target is a copy of its source.' : undefined;
  return pairs.map(({ line, source, target, facts, doubt }) => {
    if (!source[1] && !target[1]) return { line, fields: [] };
    const skip = target[1] ? (doubt ?? copy) : 'It is not translated.';
    return skip ? { line, fields: [source, ...facts], skip } : { line, fields: [source, target, ...facts] };
  });
}
