// The sentences are model-written.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resemblance } from '../../../src/core/align/resemblance.ts';
import { alignByLinks, alignByText } from '../../../src/core/align/align.ts';
import { pairOf, rowOfPair, sentencesOf } from '../../../src/core/align/articles.ts';
import { glossLinks } from '../../../src/core/align/glosses.ts';
import { textLinks } from '../../../src/core/align/links.ts';
import { nameFinder } from '../../../src/core/align/names.ts';
import { soundOfKana, soundsOfLatin } from '../../../src/core/align/sounds.ts';
import { Random } from '../../../src/core/random.ts';
import { namedLanguages } from '../../../src/core/rows/language.ts';
import { SAMPLE_ARTICLES } from '../../../src/features/corpus/articles/sample.ts';

const shapes = (beads) => beads.map(({ a, b }) => `${a[1] - a[0]}:${b[1] - b[0]}`).join(' ');
const [english, japanese] = SAMPLE_ARTICLES.map(sentencesOf);

describe('aligning by the texts alone', () => {
  test('covers every sentence once, in order, with scores that are probabilities', async () => {
    const sentences = fc.array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(...english, ...japanese)));
    const covers = fc.property(sentences, sentences, (a, b) => {
      const beads = alignByText(a, b, ['en', 'ja']);
      const indices = (side) => beads.flatMap((bead) => [...(side === 'a' ? a : b).keys()].slice(...bead[side]));
      expect([indices('a'), indices('b')]).toEqual([[...a.keys()], [...b.keys()]]);
      expect(shapes(beads)).toMatch(/^((1:1|2:1|1:2|1:0|0:1) ?)*$/);
      expect(beads.every(({ score }) => score >= 0 && score <= 1)).toBe(true);
    });
    await fc.assert(covers, { seed: 1, numRuns: 150 });
  });

  test('finds joined and omitted sentences in languages that no model here knows, either way round', () => {
    const german = [
      'Der Zug nach Lyon fuhr um 7 Uhr ab.',
      'Niemand hatte damit gerechnet, dass es an diesem Morgen so lange und so heftig schneien würde.',
      'An Bord waren 412 Menschen.',
      'Unter ihnen war Minister Albrecht.',
      '„Wann kommen wir an?“',
    ];
    const french = [
      'Le train pour Lyon est parti à 7 heures.',
      'Il y avait 412 personnes à bord, dont le ministre Albrecht.',
      '« Quand arrivons-nous ? »',
    ];
    expect(shapes(alignByText(german, french, ['de', 'fr']))).toBe('1:1 1:0 2:1 1:1');
    expect(shapes(alignByText(french, german, ['fr', 'de']))).toBe('1:1 0:1 1:2 1:1');
  });

  test('follows a long document past an omission wider than the band', () => {
    const random = new Random(1);
    const lengths = Array.from({ length: 1500 }, () => 3 + random.integer(30));
    const a = lengths.map((length, i) => `Item ${1001 + 2 * i}${' word'.repeat(length)}.`);
    const b = lengths.map((length, i) => `第${1001 + 2 * i}项${'词语'.repeat(length)}。`).slice(300);
    const pairs = alignByText(a, b, ['en', 'zh']).filter((bead) => bead.b[1] > bead.b[0]);
    expect(pairs.map((bead) => bead.a)).toEqual(b.map((_, j) => [j + 300, j + 301]));
  });

  test('copes with sides of very different lengths', () => {
    const many = Array.from({ length: 5000 }, (_, i) => `Line ${i}.`);
    for (const [a, b] of [
      [many, many.slice(0, 40)],
      [many.slice(0, 40), many],
    ]) {
      const last = alignByText(a, b, ['en', 'fr']).at(-1)!;
      expect([last.a[1], last.b[1]]).toEqual([a.length, b.length]);
    }
  });
});

describe('evidence', () => {
  test.each([
    ['manchester', 'マンチェスター'],
    ['philosophy', 'フィロソフィー'],
    ['penguins', 'ペンギン'],
    ['station', 'ステーション'],
    ['thompson', 'トンプソン'],
  ])('%s sounds like %s', (latin, kana) => {
    expect(soundsOfLatin(latin)).toContain(soundOfKana(kana));
    expect(soundsOfLatin(latin)).not.toContain(soundOfKana('バルセロナ'));
  });

  test('numbers meet across separators, widths and powers of ten', () => {
    const links = textLinks(['It cost 1.5 million.', 'About 3,200 came.'], ['約３２００人', '150万円'], ['en', 'ja']);
    expect(links.filter(({ kind }) => kind === 'number').map(({ a, b }) => [a, b])).toEqual([
      [[0], [1]],
      [[1], [0]],
    ]);
  });

  test('countries and dates have the same keys in every language', () => {
    const keys = nameFinder('en')('On Saturday in March, Germany may act.');
    expect(keys).toHaveLength(3);
    expect(nameFinder('ja')('土曜日、3月にドイツは')).toEqual(keys);
  });

  test('glosses decide between sentences that look alike', () => {
    const words = [
      ['dog', 'river'],
      ['teacher', 'letter'],
    ];
    const glosses = new Map(Object.entries({ dog: ['犬が'], river: ['川だ'], teacher: ['先生'], letter: ['手紙を'] }));
    const a = ['The dog swam in the river.', 'A teacher wrote a letter.'];
    const paired = (b) => alignByLinks(a, b, glossLinks(words, glosses, b)).find((bead) => bead.b[1] > bead.b[0])!.a;
    expect(paired(['犬が川で泳いでいました。'])).toEqual([0, 1]);
    expect(paired(['先生が手紙を書きました。'])).toEqual([1, 2]);
  });
});

describe('articles', () => {
  test('a pair joins its sentences as each language would, and its row keeps the score', () => {
    const sentences = [
      ['One.', 'Two.'],
      ['一。', '二。'],
    ];
    const pair = pairOf({ a: [0, 2], b: [0, 2], score: 0.87654 }, sentences, ['en', 'ja']);
    expect(rowOfPair(pair, ['en', 'ja'], 'story')).toEqual({
      doc: 'story',
      meta: { alignmentScore: 0.877 },
      texts: { en: 'One. Two.', ja: '一。二。' },
      terms: [],
    });
  });

  test('an empty, huge or misplaced article is refused with the cause', () => {
    expect(() => sentencesOf({ language: 'en', text: ' \n' })).toThrow('empty');
    expect(() => sentencesOf({ language: 'en', text: 'Go on.\n'.repeat(1001) })).toThrow('1,000 sentences');
    expect(() => sentencesOf({ language: 'ja', text: english.join(' ') })).toThrow('does not look like Japanese');
    expect(() => sentencesOf({ language: 'en', text: japanese.join('') })).toThrow('does not look like English');
  });

  test('every language on offer can be aligned', () => {
    for (const language of namedLanguages()) expect(sentencesOf({ language, text: '2024' })).toEqual(['2024']);
    for (const language of ['ar', 'zh-Hant', 'id-ID', 'ru', 'th', 'zu']) {
      expect(shapes(alignByText(['2024'], ['2024'], [language, 'en']))).toBe('1:1');
    }
  });
});

test.each([
  ['New Zealand', 'ニュージーランド', 1],
  ['ラグビー', 'rugby', 0.75],
  ['ＮＡＳＡ', 'NASA', 1],
  ['函馆', '函館', 0.25],
  ['Zealand', 'ニュージーランド', 0],
  ['you', 'アイ', 0],
  ['Red Gate', 'レッド・ゲート', 1],
  ['Port Stanley', 'ポート スタンリー', 1],
  ['air filter', 'エアフィルター', 0.75],
  ['filter', 'エアフィルター', 0],
  ['a filter', 'フィルター', 0],
  ['FBI', 'エフビーアイ', 0.5],
  ['Europe', 'ヨーロッパ', 0.5],
  ['Élysée', 'エリゼ', 0.5],
])('%s resembles %s by %d', (a, b, expected) => expect(resemblance(a, b)).toBe(expected));
