import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sliceSpan, spanFromUtf16, spansOf, spanToUtf16, trimSpan } from '../../../src/core/rows/spans.ts';

test('spans count code points', () => {
  expect(sliceSpan('𠮷田さん😀です', [1, 5])).toBe('田さん😀');
  expect(spanToUtf16('𠮷田さん😀です', [1, 5])).toEqual([2, 7]);
  expect(spanFromUtf16('𠮷田さん😀です', 2, 7)).toEqual([1, 5]);
});

test('an edge inside a surrogate pair takes in the whole character', () => {
  expect(spanFromUtf16('a𠮷b😀c', 2, 5)).toEqual([1, 4]);
});

test('a span past the end stops at the end', () => {
  expect(spanToUtf16('a𠮷', [1, 9])).toEqual([1, 3]);
  expect(spanFromUtf16('a𠮷', 1, 9)).toEqual([1, 2]);
});

test('any span survives the trip through UTF-16', async () => {
  const part = fc.array(fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  await fc.assert(
    fc.property(part, part, part, (before, inside, after) => {
      const text = [...before, ...inside, ...after].join('');
      const span = [before.length, before.length + inside.length] as const;
      expect(sliceSpan(text, span)).toBe(inside.join(''));
      expect(spanFromUtf16(text, ...spanToUtf16(text, span))).toEqual(span);
    }),
    { seed: 1 },
  );
});

test('trimSpan drops white space at both ends', () => {
  expect(trimSpan('😀 𠮷 田\u3000x', [1, 6])).toEqual([2, 5]);
  expect(trimSpan('a  b', [1, 3])).toEqual([3, 3]);
});

test('spansOf skips terms that are not marked in the language', () => {
  const row = { texts: { en: 'a b', ja: 'あい' }, terms: [{ ja: [0, 1] }, { en: [2, 3], ja: [1, 2] }] as const };
  expect(spansOf(row, 'en')).toEqual([[2, 3]]);
  expect(spansOf(row, 'zh')).toEqual([]);
});
