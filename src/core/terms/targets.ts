import type { Language } from '../rows/row.ts';
import { TermMatcher } from './matcher.ts';

/**
 * Returns what finds these targets in a translation, as UTF-16 ranges. Without spaces, a target counts wherever it
 * stands, since a translation is right to build on it as アイヌ語 does on アイヌ.
 */
export function findTargets(
  targets: readonly string[],
  language: Language,
): (text: string) => { start: number; end: number; target: string }[] {
  const entries = targets.map((text) => ({ text, value: text }));
  const matcher = new TermMatcher(language, entries, () => false, { inCompounds: true });
  return (text) =>
    matcher.find(text).map(({ start, end, plural, value }) => ({ start, end: plural ? end - 1 : end, target: value }));
}
