import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Row, Span } from '../../../src/core/rows/row.ts';
import { codePointLength, sliceSpan } from '../../../src/core/rows/spans.ts';
import { editRow, markSpan } from '../../../src/features/corpus/marking.ts';
import { editorText, rangeOfSpan, spanOfRange } from '../../../src/ui/editor/positions.ts';
import { applyEdit, followEdit } from '../../../src/ui/editor/text-edit.ts';

const PLAIN = ['a', ' ', '語', '𠮷', '😀', 'e\u0301', 'Ａ'];
const textOf = (units: string[], minLength = 0) => fc.string({ unit: fc.constantFrom(...units), minLength });
const text = textOf([...PLAIN, '\r\n', '\n']);

describe('positions', () => {
  test('a span is the same text in the editor as in the row, whatever comes before it', async () => {
    const property = fc.property(
      fc.constantFrom('', '\uFEFF'),
      text,
      textOf(PLAIN, 1),
      text,
      (mark, head, term, tail) => {
        const whole = mark + head + term + tail;
        const start = codePointLength(mark + head);
        const span: Span = [start, start + codePointLength(term)];
        const range = rangeOfSpan(whole, span);
        const line = editorText(whole).split('\n')[range.startLineNumber - 1];
        expect(line.slice(range.startColumn - 1, range.endColumn - 1)).toBe(term);
        expect(spanOfRange(whole, range)).toEqual(span);
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

describe('followEdit', () => {
  test('an edit outside a mark leaves its text alone', async () => {
    const property = fc.property(
      text,
      text,
      textOf(PLAIN, 1),
      text,
      fc.boolean(),
      (head, removed, term, typed, before) => {
        const whole = before ? head + removed + term : head + term + removed;
        const spanAfter = (prefix: string, inside: string): Span => [
          codePointLength(prefix),
          codePointLength(prefix + inside),
        ];
        const edit = { span: spanAfter(before ? head : head + term, removed), text: typed };
        const moved = followEdit(spanAfter(before ? head + removed : head, term), edit);
        expect(sliceSpan(applyEdit(whole, edit), moved!)).toBe(term);
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  test.each<[string, Span, string, string | undefined]>([
    ['typing inside', [3, 3], '😀', 'c😀de'],
    ['replacing its first character', [2, 3], 'X', 'Xde'],
    ['cutting its start', [1, 3], 'XY', 'de'],
    ['cutting its end', [4, 6], 'XY', 'cd'],
    ['replacing all of it', [2, 5], 'X', undefined],
    ['deleting more than it', [0, 7], '', undefined],
  ])('%s', (_name, span, typed, expected) => {
    const edit = { span, text: typed };
    const moved = followEdit([2, 5], edit);
    expect(moved && sliceSpan(applyEdit('abcdefg', edit), moved)).toBe(expected);
  });
});

describe('marking a row', () => {
  const blank: Row = { texts: { en: 'a cat and a dog', ja: '猫と犬' }, terms: [] };
  const cat: Row = { ...blank, terms: [{ en: [2, 5], ja: [0, 1] }] };

  test('a term and its counterpart join in either order, without the spaces around them', () => {
    expect(markSpan(markSpan(blank, 'ja', [0, 1]), 'en', [1, 6])).toEqual(cat);
    expect(markSpan(markSpan(blank, 'en', [2, 5]), 'ja', [0, 1])).toEqual(cat);
    expect(markSpan(blank, 'en', [1, 2])).toEqual(blank);
  });

  test('a second term is a new mark, and an overlapping selection corrects the old one', () => {
    expect(markSpan(cat, 'ja', [2, 3]).terms).toEqual([...cat.terms, { ja: [2, 3] }]);
    expect(markSpan(markSpan(cat, 'ja', [2, 3]), 'ja', [0, 3]).terms).toEqual([{ en: [2, 5], ja: [0, 3] }]);
  });

  test('deleting the term removes the mark, and deleting the counterpart only that side', () => {
    expect(editRow(cat, 'ja', { span: [0, 1], text: '' }, 'ja').terms).toEqual([]);
    expect(editRow(cat, 'en', { span: [0, 15], text: '' }, 'ja')).toStrictEqual({
      texts: { ja: '猫と犬' },
      terms: [{ ja: [0, 1] }],
    });
  });
});
