// How editing and marking change a row.
import type { Language, Mark, Row, Span } from '../../core/rows/row.ts';
import { sliceSpan, trimSpan } from '../../core/rows/spans.ts';
import { tidy } from '../../core/terms/collect.ts';
import { applyEdit, followEdit, type TextEdit } from '../../ui/editor/text-edit.ts';

/** A missing language is an absent key. */
function withEntry<Value>(record: Readonly<Record<Language, Value>>, language: Language, value: Value | undefined) {
  const { [language]: _replaced, ...others } = record;
  return value === undefined ? others : { ...record, [language]: value };
}

function withoutEmpty(marks: readonly Mark[]): Mark[] {
  return marks.filter((mark) => Object.keys(mark).length > 0);
}

/** Marks follow the edit. One whose target text is deleted goes whole; a deleted counterpart goes alone. */
export function editRow(row: Row, language: Language, edit: TextEdit, target: Language): Row {
  const terms = row.terms.map((mark) => {
    if (!mark[language]) return mark;
    const span = followEdit(mark[language], edit);
    return !span && language === target ? {} : withEntry(mark, language, span);
  });
  const text = applyEdit(row.texts[language] ?? '', edit);
  return { ...row, texts: withEntry(row.texts, language, text || undefined), terms: withoutEmpty(terms) };
}

/**
 * A selection that overlaps a mark replaces its range. Any other joins the latest mark that lacks this language, so
 * that a term and its counterpart can be marked in either order, or else begins a new mark.
 */
export function markSpan(row: Row, language: Language, selection: Span): Row {
  const span = trimSpan(row.texts[language] ?? '', selection);
  if (span[0] === span[1]) return row;
  const overlaps = (mark: Mark) => language in mark && mark[language][0] < span[1] && span[0] < mark[language][1];
  const owner = row.terms.find(overlaps) ?? row.terms.findLast((mark) => !mark[language]);
  if (owner?.[language]?.join() === span.join()) return row;
  if (!owner) return { ...row, terms: [...row.terms, { [language]: span }] };
  const terms = row.terms.map((mark) => {
    if (mark === owner) return withEntry(mark, language, span);
    return overlaps(mark) ? withEntry(mark, language, undefined) : mark;
  });
  return { ...row, terms: withoutEmpty(terms) };
}

export function removeMark(row: Row, index: number): Row {
  return { ...row, terms: row.terms.toSpliced(index, 1) };
}

/** A row without the term is returned as it is. */
export function removeTerm(row: Row, language: Language, term: string): Row {
  const terms = row.terms.filter(
    (mark) => !mark[language] || tidy(sliceSpan(row.texts[language], mark[language])) !== term,
  );
  return terms.length < row.terms.length ? { ...row, terms } : row;
}

/** The mark that a caret or selection touches, or else the latest. Only one that has its target counts. */
export function markAt(row: Row, target: Language, place?: { language: Language; span: Span }): Mark | undefined {
  const marks = row.terms.filter((mark) => mark[target]);
  const touches = (mark: Mark) => {
    const span = place && mark[place.language];
    return span && span[0] <= place.span[1] && place.span[0] <= span[1];
  };
  return marks.findLast(touches) ?? marks.at(-1);
}

export function completeMark(row: Row, index: number, sources: Mark): Row {
  return { ...row, terms: row.terms.with(index, { ...sources, ...row.terms[index] }) };
}
