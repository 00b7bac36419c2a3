import type { Language, Mark, Row, Span, Texts } from '../rows/row.ts';
import { spanFromUtf16 } from '../rows/spans.ts';
import { formsOf, TermMatcher } from '../terms/matcher.ts';
import { fold } from '../terms/writing.ts';
import { languagesIn } from './languages.ts';

export interface MarkingOptions {
  /** The language in which a term must occur. By default, each entry's last. */
  readonly target?: Language;
  /** Words that only their case tells from a term, as `who` from WHO. By default, those of up to three letters. */
  readonly isOrdinaryWord?: (word: string) => boolean;
}

/** The terms in a text, each with the folded targets that it stands for. */
type Finder = (text: string) => { span: Span; targets: ReadonlySet<string> }[];

function finderOf(
  language: Language,
  entries: readonly Texts[],
  target: Language,
  isOrdinaryWord: (word: string) => boolean,
): Finder {
  const bySpelling = Map.groupBy(
    entries.filter((texts) => texts[language]),
    (texts) => texts[language],
  );
  if (bySpelling.size === 0) return () => [];
  const terms = [...bySpelling].map(([text, group]) => ({
    text,
    value: new Set(group.map((texts) => fold(texts[target]))),
  }));
  const matcher = new TermMatcher(language, terms, isOrdinaryWord);
  // The matcher folds a text character by character. Most rows hold no term, which one search shows much sooner.
  const forms = terms.flatMap(({ text }) => formsOf(text, language, isOrdinaryWord).map((form) => fold(form.text)));
  const anyForm = new RegExp(forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'));
  return (text) =>
    (anyForm.test(fold(text)) ? matcher.find(text) : []).map(({ start, end, value }) => ({
      span: spanFromUtf16(text, start, end),
      targets: value,
    }));
}

function markRow(row: Row, target: Language, finders: ReadonlyMap<Language, Finder>): Row {
  const occurrences = row.texts[target] ? finders.get(target)!(row.texts[target]) : [];
  if (occurrences.length === 0) return row;
  const sources = Object.entries(row.texts)
    .filter(([language]) => language !== target)
    .map(([language, text]) => ({ language, found: finders.get(language)?.(text) ?? [] }));
  const terms = [...row.terms];
  const overlapping = (language: Language, [start, end]: Span): number =>
    terms.findIndex((mark) => mark[language] && mark[language][0] < end && start < mark[language][1]);

  let changed = false;
  for (const { span, targets } of occurrences) {
    const existing = overlapping(target, span);
    // The user's own mark stands. One on this very span may still gain its sources.
    if (existing >= 0 && terms[existing][target].join() !== span.join()) continue;
    const [term] = targets;
    const before: Mark = terms[existing] ?? {};
    const mark = { ...before, [target]: span };
    for (const { language, found } of sources) {
      const source = found.find((other) => other.targets.has(term) && overlapping(language, other.span) < 0);
      if (source) mark[language] ??= source.span;
    }
    changed ||= Object.keys(mark).length > Object.keys(before).length;
    terms[existing < 0 ? terms.length : existing] = mark;
  }
  return changed ? { ...row, terms } : row;
}

/**
 * Marks each occurrence of an entry's target, with its sources where the row has them. The entries are rows as
 * `glossaryRow` makes them. A row that gains nothing is returned as the same object.
 */
export function markOccurrences(
  rows: readonly Row[],
  entries: readonly Row[],
  { target, isOrdinaryWord = (word) => word.length <= 3 }: MarkingOptions = {},
): Row[] {
  const usable = entries.filter(({ texts }) => (target ? texts[target] : Object.keys(texts).length > 0));
  let marked = [...rows];
  for (const [required, group] of Map.groupBy(usable, ({ texts }) => target ?? Object.keys(texts).at(-1)!)) {
    const texts = group.map((entry) => entry.texts);
    const finders = new Map(
      languagesIn(group).map((language) => [language, finderOf(language, texts, required, isOrdinaryWord)]),
    );
    marked = marked.map((row) => markRow(row, required, finders));
  }
  return marked;
}
