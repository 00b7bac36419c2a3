// From marked rows to terms, and from a model's terms and new ones to the terms that it will have.
import type { Language, Row } from '../rows/row.ts';
import { sliceSpan, spansOf } from '../rows/spans.ts';
import { sameTerm, type Term, type TermSource } from './term.ts';
import { fold, writingOf } from './writing.ts';

export function tidy(text: string): string {
  return text.trim().replaceAll(/\s+/g, ' ');
}

export function markedTargets(row: Row, language: Language): string[] {
  return spansOf(row, language).map((span) => tidy(sliceSpan(row.texts[language], span)));
}

/** Sources that differ only in case or number are one, spelled in lower case and the singular if it was ever so. */
function distinctSources(sources: readonly TermSource[]): TermSource[] {
  const capitals = ({ text }: TermSource): number => text.match(/\p{Lu}/gu)?.length ?? 0;
  const kept: TermSource[] = [];
  for (const source of sources.toSorted((a, b) => a.text.length - b.text.length || capitals(a) - capitals(b))) {
    const covers = ({ language, text }: TermSource): boolean =>
      language === source.language &&
      [fold(text), ...writingOf(language).plurals(fold(text))].includes(fold(source.text));
    if (!kept.some(covers)) kept.push(source);
  }
  return [...new Set(sources)].filter((source) => kept.includes(source));
}

/** One term for each text marked in `language`, in the order of their last rows. One without a marked source has none. */
export function collectTerms(rows: readonly Row[], sourceLanguages: readonly Language[], language: Language): Term[] {
  const found = new Map<string, { sources: TermSource[]; examples: Row[] }>();
  for (const row of rows) {
    const marked = (mark: Row['terms'][number], side: Language): string =>
      mark[side] && row.texts[side] ? tidy(sliceSpan(row.texts[side], mark[side])) : '';
    for (const target of new Set(row.terms.map((mark) => marked(mark, language)).filter(Boolean))) {
      const marks = row.terms.filter((mark) => marked(mark, language) === target);
      const term = found.get(target) ?? { sources: [], examples: [] };
      found.delete(target);
      found.set(target, term);
      for (const side of sourceLanguages) {
        const texts = marks.map((mark) => marked(mark, side)).filter(Boolean);
        term.sources.push(...texts.map((text) => ({ language: side, text })));
      }
      const isEntry = tidy(row.texts[language]) === target && marks.some((mark) => Object.keys(mark).length > 1);
      if (!isEntry) term.examples.push({ texts: row.texts, terms: marks });
    }
  }
  return [...found].map(([target, { sources, examples }]) => ({
    language,
    target,
    sources: distinctSources(sources),
    examples,
  }));
}

function sourceKey({ language }: Term, source: TermSource): string {
  return `${language} ${source.language} ${source.text.normalize('NFKC')}`;
}

/**
 * A source has one translation, the one given last. So a later term takes its sources away from earlier ones, which
 * keep their others and may be left with none.
 */
export function resolveSources<T extends Term>(terms: readonly T[]): T[] {
  const owners = new Map(
    terms.flatMap((term) => term.sources.map((source) => [sourceKey(term, source), term] as const)),
  );
  return terms.map((term) => ({
    ...term,
    sources: term.sources.filter((source) => owners.get(sourceKey(term, source)) === term),
  }));
}

/** A term that is taught again keeps the sources and examples that it had. */
export function withEarlier(term: Term, earlier: readonly Term[]): Term {
  const before = earlier.find((other) => sameTerm(other, term));
  if (!before) return term;
  const examples = new Map([...before.examples, ...term.examples].map((row) => [JSON.stringify(row.texts), row]));
  return { ...term, sources: distinctSources([...before.sources, ...term.sources]), examples: [...examples.values()] };
}
