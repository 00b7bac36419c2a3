import { expect, test } from 'vitest';
import { markGlossary } from '../../../src/core/corpus/glossary.ts';
import { collectTerms, resolveSources, withEarlier } from '../../../src/core/terms/collect.ts';
import { measureTerms } from '../../../src/core/terms/measures.ts';
import { glossaryRow, rowsOfTerm } from '../../../src/core/terms/term.ts';
import { readTermFile, termFileEntry } from '../../../src/core/terms/term-file.ts';
import { marked } from '../../support/marked.ts';

const collect = (rows) => collectTerms(rows, ['en', 'zh'], 'ja');
const summary = (terms) =>
  terms.map(({ target, sources, examples }) => [target, sources.map(({ text }) => text), examples.length]);

test('rows with one target make one term, whatever the case and number of its source', () => {
  const terms = collect([
    marked({ en: '[Quokkas] smile.', ja: '[クオッカ]は笑う。' }),
    marked({ en: 'I saw a [quokka].', zh: '我看见了[短尾矮袋鼠]。', ja: '[クオッカ]を見た。' }),
    marked({ en: 'It is far.', ja: '[パース]は遠い。' }),
    glossaryRow({ en: 'wombat', ja: 'ウォンバット' }),
  ]);
  expect(summary(terms)).toEqual([
    ['クオッカ', ['quokka', '短尾矮袋鼠'], 2],
    ['パース', [], 1],
    ['ウォンバット', ['wombat'], 0],
  ]);
  expect(collect(terms.flatMap(rowsOfTerm))).toEqual(terms);
});

test('a source belongs to the translation that was given last', () => {
  const rows = [
    { en: 'kiln', zh: '窑', ja: '炉' },
    { en: 'kiln', ja: '窯' },
  ].map(glossaryRow);
  expect(summary(resolveSources(collect(rows)))).toEqual([
    ['炉', ['窑'], 0],
    ['窯', ['kiln'], 0],
  ]);
});

test('unmarked rows are a glossary only if none is a sentence', () => {
  const entry = { texts: { en: 'Acme Inc.', ja: 'アクメ社' }, terms: [] };
  const sentence = { texts: { en: 'Run!', ja: '走れ！' }, terms: [] };
  expect(markGlossary([entry])).toEqual([glossaryRow(entry.texts)]);
  expect(markGlossary([entry, sentence])).toEqual([entry, sentence]);
});

test('recall, other terms, repeats and false insertions', () => {
  const outputs = [
    { output: '窯を見た', expected: ['窯'] },
    { output: '窯と窯', expected: ['窯'] },
    { output: '窯と窯', expected: ['窯', '窯'] },
    { output: 'パースを見た', expected: ['窯'] },
    { output: 'パースです', expected: [] },
    { output: 'パースです', expected: [], reference: 'パースだ' },
    { output: '家です', expected: [] },
  ];
  expect(measureTerms(outputs, ['窯', 'パース'], 'ja')).toEqual({
    recall: { count: 3, of: 4 },
    otherTerm: { count: 1, of: 4 },
    repeated: { count: 1, of: 4 },
    falseInsertions: { count: 1, of: 3 },
  });
});

test('terms.json gives back every bit, and one from a newer version is refused', () => {
  const embedding = Float32Array.of(1 / 3, -1e-7, 12_345.678);
  const terms = [
    {
      language: 'ja',
      target: '窯',
      sources: [{ language: 'en', text: 'kiln', embedding }],
      examples: [],
      piece: { embedding, bias: -2 },
    },
  ];
  expect(readTermFile(new Map([termFileEntry({ terms })]))).toEqual({ terms });
  const newer = new Map([['terms.json', new TextEncoder().encode('{"version": 2}')]]);
  expect(() => readTermFile(newer)).toThrow('newer Yakugo');
});

test('a term merged with itself gains no source and no example', () => {
  const [term] = collect([marked({ en: 'We slept in a [yurt].', ja: '[ユルト]で寝た。' })]);
  expect(withEarlier(term, [term])).toEqual(term);
});
