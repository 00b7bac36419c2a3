import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinCorpora } from '../../../src/core/corpus/join.ts';
import { markOccurrences } from '../../../src/core/corpus/mark-occurrences.ts';
import type { Mark, Row, Texts } from '../../../src/core/rows/row.ts';
import { glossaryRow } from '../../../src/core/terms/term.ts';

const row = (texts: Texts, ...terms: Mark[]): Row => ({ texts, terms });

describe('joining', () => {
  test('gives three-way rows with gaps, and uses every translation', () => {
    const english = [row({ en: 'yes', ja: 'はい' }), row({ en: 'dog', ja: '犬' }), row({ en: 'yeah', ja: 'はい' })];
    const chinese = [row({ zh: '鸟', ja: '鳥' }), ...['是', '对', '好'].map((zh) => row({ zh, ja: 'はい' }))];
    expect(joinCorpora([english, chinese]).map(({ texts }) => Object.values(texts).join())).toEqual([
      'yes,はい,是',
      'yes,はい,好',
      'dog,犬',
      'yeah,はい,对',
      '鸟,鳥',
    ]);
  });

  test('makes one mark of two on the same span, and keeps the rest', () => {
    const left = { ...row({ en: 'cat', ja: '猫だ' }, { en: [0, 3], ja: [0, 1] }), id: '1', meta: { a: 1 } };
    const right = { ...row({ zh: '猫', ja: '猫だ' }, { zh: [0, 1], ja: [0, 1] }, { ja: [1, 2] }), meta: { b: 2 } };
    expect(joinCorpora([[left], [right]])).toEqual([
      {
        ...row({ en: 'cat', ja: '猫だ', zh: '猫' }, { en: [0, 3], ja: [0, 1], zh: [0, 1] }, { ja: [1, 2] }),
        id: '1',
        meta: { a: 1, b: 2 },
      },
    ]);
  });

  test('concatenates corpora with the same languages', () => {
    const rows = [row({ en: 'a', ja: 'あ' }), row({ ja: 'あ' })];
    expect(joinCorpora([rows, rows])).toEqual([...rows, ...rows]);
  });

  test('leaves every row whole inside some row', async () => {
    const texts = fc.dictionary(fc.constantFrom('en', 'ja', 'zh'), fc.constantFrom('a', 'b'), { minKeys: 1 });
    const corpora = fc.array(
      fc.array(
        texts.map((some) => row(some)),
        { maxLength: 5 },
      ),
      { maxLength: 4 },
    );
    await fc.assert(
      fc.property(corpora, (some) => {
        const joined = joinCorpora(some).map((result) => result.texts);
        for (const original of some.flat()) expect(joined).toContainEqual(expect.objectContaining(original.texts));
      }),
      { seed: 1 },
    );
  });
});

describe('marking occurrences', () => {
  const entries = [
    { en: 'kayak', ja: 'カヤック' },
    { en: 'canoe', ja: 'カヤック' },
    { en: 'WHO', ja: '世界保健機関' },
    { en: 'world', ja: '世界' },
  ].map(glossaryRow);

  test.each<[string, Texts, Mark[]]>([
    ['case, width and plurals', { en: '😀 Kayaks', ja: '𠮷のｶﾔｯｸ' }, [{ en: [2, 8], ja: [2, 6] }]],
    ['a synonym, used once', { en: 'a canoe', ja: 'カヤックとカヤック' }, [{ en: [2, 7], ja: [0, 4] }, { ja: [5, 9] }]],
    ['the longest term, and no ordinary word', { en: 'who?', ja: '世界保健機関' }, [{ ja: [0, 6] }]],
    ['no source inside a word', { en: 'kayaking', ja: 'カヤック' }, [{ ja: [0, 4] }]],
    ['nothing without the target', { en: 'a kayak', ja: '舟' }, []],
  ])('%s', (_, texts, terms) => {
    const marked = markOccurrences([row(texts)], entries);
    expect(marked).toEqual([{ texts, terms }]);
    expect(markOccurrences(marked, entries)[0]).toBe(marked[0]);
  });

  test("the user's marks stand, and one on the same span gains its source", () => {
    const texts = { en: 'kayak', ja: 'カヤック部' };
    const rows = [row(texts, { ja: [0, 5] }), row(texts, { ja: [0, 4] })];
    expect(markOccurrences(rows, entries)).toEqual([rows[0], row(texts, { en: [0, 5], ja: [0, 4] })]);
  });

  test('the target can be any language', () => {
    const [marked] = markOccurrences([row({ en: 'a kayak', ja: '舟' })], entries, { target: 'en' });
    expect(marked.terms).toEqual([{ en: [2, 7] }]);
  });
});
