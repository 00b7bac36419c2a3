import { expect, test } from 'vitest';
import type { Row } from '../../../src/core/rows/row.ts';
import { collectTerms } from '../../../src/core/terms/collect.ts';
import { correctedRows, keepMarks, withSources } from '../../../src/core/terms/edit.ts';
import { glossaryRow } from '../../../src/core/terms/term.ts';

const ROW: Row = {
  texts: { en: 'Yoshino met Ann, and Yoshino left.', ja: '𠮷野はアンに会い、𠮷野は帰った。' },
  terms: [{ en: [0, 7], ja: [0, 2] }, { ja: [3, 5] }, { en: [21, 28], ja: [9, 11] }],
};
const [YOSHINO, ANN] = collectTerms([ROW], ['en'], 'ja');

test('choosing terms drops the other marks and no row', () => {
  const other = glossaryRow({ en: 'Oslo', ja: 'オスロ' });
  expect(keepMarks([ROW, other], 'ja', ['アン']).map((row) => row.terms)).toEqual([[{ ja: [3, 5] }], []]);
});

test('a source is marked where it stands, in any case, and other terms are left alone', () => {
  const marked = withSources(ROW, { ...ANN, sources: [{ language: 'en', text: 'ann' }] }, ['en', 'zh']);
  expect(marked.terms).toEqual(ROW.terms.with(1, { en: [12, 15], ja: [3, 5] }));
});

test('a source that the row lacks takes the old mark away, and is not found inside a word', () => {
  const marked = withSources(ROW, { ...YOSHINO, sources: [{ language: 'en', text: 'Yoshi' }] }, ['en']);
  expect(marked.terms).toEqual([{ ja: [0, 2] }, { ja: [3, 5] }, { ja: [9, 11] }]);
});

test('a corrected target is written into every marked place of the examples', () => {
  expect(correctedRows(YOSHINO, { ...YOSHINO, target: 'ヨシノ' })).toEqual([
    {
      texts: { en: ROW.texts['en'], ja: 'ヨシノはアンに会い、ヨシノは帰った。' },
      terms: [
        { en: [0, 7], ja: [0, 3] },
        { en: [21, 28], ja: [10, 13] },
      ],
    },
    glossaryRow({ en: 'Yoshino', ja: 'ヨシノ' }),
  ]);
});

test('an example without the corrected source is dropped', () => {
  const sources = [{ language: 'en', text: 'Joshino' }];
  expect(correctedRows(YOSHINO, { ...YOSHINO, sources })).toEqual([glossaryRow({ en: 'Joshino', ja: '𠮷野' })]);
});
