import { describe, expect, test } from 'vitest';
import { bisect } from '../../../src/core/text/clauses.ts';
import { needsTranslation } from '../../../src/core/text/codes.ts';
import { compareNumbers } from '../../../src/core/text/numbers.ts';
import { restorePunctuation } from '../../../src/core/text/punctuation.ts';
import { unquote } from '../../../src/core/text/quotes.ts';
import { joinCells } from '../../../src/core/text/rewrite.ts';
import { segmentsOf } from '../../../src/core/text/segments.ts';
import { loopFinder } from '../../../src/engine/search/loops.ts';

describe('punctuation', () => {
  test.each([
    ['ja', '本当!? 軸(12)は, 回る.', '本当！？軸（12）は、回る。'],
    ['ja', '値は1,000.5で、3:15に始まる', '値は1,000.5で、3:15に始まる'],
    ['ja', 'f(x, y)とYahoo!ニュースと.txtファイル', 'f(x, y)とYahoo!ニュースと.txtファイル'],
    ['ja', 'https://example.com/a?b=(1),cを見る', 'https://example.com/a?b=(1),cを見る'],
    ['ja', 'これはPython?', 'これはPython？'],
    ['ja', 'Hello, world!', 'Hello, world!'],
    ['ja', 'ええと...', 'ええと…'],
    ['zh', '他说:你好,Tom;再见!', '他说：你好，Tom；再见！'],
    ['en', 'Tokyo (東京), really?', 'Tokyo (東京), really?'],
  ])('%s: %s', (language, text, restored) => expect(restorePunctuation(text, language).join('')).toBe(restored));

  test('a term keeps its own marks, and its range follows it', () => {
    const { text, move } = joinCells(restorePunctuation('𠮷, けいおん!だ!', 'ja', [[3, 8]]));
    expect([text, move([3, 8])]).toEqual(['𠮷、けいおん!だ！', [2, 7]]);
  });
});

describe('numbers', () => {
  test.each([
    ['It costs 3.5 million yen.', '350万円です。'],
    ['1,250 people came on March 3 at 4:00 p.m.', '３月３日の16時に千二百五十人が来た。'],
    ['Twenty-one of them waited half an hour a day.', '21人が1日30分待った。'],
    ['Shafts 12a and 14 (FIG. 2).', '軸１２ａと１４（図2）。'],
    ['Use 3.10.2 for 5m.', '5メートルには3.10.2を使う。'],
  ])('agree in %s', (en, ja) => {
    expect(compareNumbers({ en }, ja, 'ja')).toEqual({ missing: [], added: [] });
    expect(compareNumbers({ ja }, en, 'en')).toEqual({ missing: [], added: [] });
  });

  test.each([
    ['The shaft 12a turns in 14.', '軸12bは回る。', ['12a', '14'], ['12b']],
    ['It costs 3 million yen.', '3万円です。', ['3 million'], ['3万']],
    ['It is 3.5 mm.', '35mmだ。', ['3.5'], ['35']],
    ['I have three.', '4つある。', [], ['4']],
  ])('differ in %s', (en, ja, missing, added) => expect(compareNumbers({ en }, ja, 'ja')).toEqual({ missing, added }));

  test('each language has its own decimal mark', () =>
    expect(compareNumbers({ en: '1,000.5 or 3' }, '1.000,5 oder drei', 'de')).toEqual({ missing: [], added: [] }));
});

describe('segments', () => {
  test('layout and list markers stand between the sentences', () => {
    expect(segmentsOf({ en: ' One. Two.\r\n\r\n- Three\n[0012] Four' }, true)).toEqual([
      { gap: ' ', sources: { en: 'One.' } },
      { gap: ' ', sources: { en: 'Two.' } },
      { gap: '\r\n\r\n- ', sources: { en: 'Three' } },
      { gap: '\n[0012] ', sources: { en: 'Four' } },
    ]);
  });

  const en = 'Tom was born in 1984.\n\nHe moved to room 507 in 2010. He pays 3,200 yuan.';
  const zh = 'Tom生于1984年。\n\n他在2010年搬到了507室。他付3200元。';

  test('two sources are paired sentence by sentence', () => {
    expect(segmentsOf({ en, zh }, true).map(({ gap, sources }) => [gap, sources.en, sources.zh])).toEqual([
      ['', 'Tom was born in 1984.', 'Tom生于1984年。'],
      ['\n\n', 'He moved to room 507 in 2010.', '他在2010年搬到了507室。'],
      [' ', 'He pays 3,200 yuan.', '他付3200元。'],
    ]);
  });

  test.each([true, false])('no sentence of either is lost when one has more (reads alone: %s)', (readsAlone) => {
    const longer = `${zh}\n附录B列出了ISO 9001和RFC 2616的第77条至第99条，以及其他许多与此无关的内容。`;
    const segments = segmentsOf({ en, zh: longer }, readsAlone);
    const all = (language) =>
      segments
        .map(({ sources }) => sources[language] ?? '')
        .join('')
        .replaceAll(/\s/g, '');
    expect([all('en'), all('zh')]).toEqual([en, longer].map((text) => text.replaceAll(/\s/g, '')));
    expect(segments.filter(({ sources }) => !sources.en)).toHaveLength(readsAlone ? 1 : 0);
  });

  test.each(['***', '3.5', '（…）', 'https://example.com/a', '%s: {name}'])('%s needs no translation', (text) =>
    expect(needsTranslation(text)).toBe(false),
  );
});

test('a long sentence is cut at its strongest boundary, and never inside a number', () => {
  const cut = (text, language) => bisect(text, language, [...Array.from(text).keys()]);
  expect(cut('a big lid; a box, which is red, and a key', 'en')).toEqual([
    'a big lid;',
    'a box, which is red, and a key',
  ]);
  expect(cut('この箱には、全部で1,000個の部品がある', 'ja')).toEqual(['この箱には、', '全部で1,000個の部品がある']);
  expect(bisect('word', 'en', [0])).toBeUndefined();
});

test.each([
  ['"I am tired.', 'I am tired.', ['「', '']],
  ['Go home.”', 'Go home.', ['', '」']],
  ['"Go," he said.', '"Go," he said.', ['', '']],
  ['It measures 12"', 'It measures 12"', ['', '']],
])('the quotes around %s', (en, inside, marks) =>
  expect(unquote({ en }, 'ja')).toEqual({ texts: { en: inside }, marks }),
);

test('a loop is cut after its first turn, unless the source repeats itself too', () => {
  const turns = (count) => [7, 8, ...Array.from({ length: count }, () => [1, 2, 3]).flat()];
  expect(loopFinder([5, 6])(turns(3))).toBeUndefined();
  expect(loopFinder([5, 6])(turns(4))).toBe(5);
  expect(loopFinder([5, 6, 5, 6, 5, 6, 5, 6])(turns(4))).toBeUndefined();
});
