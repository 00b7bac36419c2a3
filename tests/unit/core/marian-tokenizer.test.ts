import { describe, expect, test } from 'vitest';
import { encodeJson, type ModelFolder } from '../../../src/core/model/folder.ts';
import type { Mix, ModelProfile } from '../../../src/core/model/profile.ts';
import type { Texts } from '../../../src/core/rows/row.ts';
import { tokenLabel } from '../../../src/core/tokenizer/labels.ts';
import { MarianTokenizer } from '../../../src/core/tokenizer/marian-tokenizer.ts';
import { buildPrompt, directionTag, sourcesOf } from '../../../src/core/tokenizer/prompt.ts';
import type { Token } from '../../../src/core/tokenizer/token.ts';
import { fixture, jsonFixture, starterFolder, tinyFolder } from './fixtures.ts';

type Pair = { text: string; ids: number[] };

const expected = jsonFixture<{ encode: Pair[]; decode: Pair[]; prompts: Record<string, number[]> }>(
  'tokenizer/marian.json',
);
const starter = new MarianTokenizer(starterFolder);
const ids = (tokens: Token[]) => tokens.map(({ id }) => id);
const pieces = (tokens: Token[]) => tokens.map(({ piece }) => piece);
const numbered = (...list: string[]) => encodeJson(Object.fromEntries(list.map((piece, id) => [piece, id])));

function starterWith(files: Record<string, Uint8Array>): MarianTokenizer {
  const folder: ModelFolder = new Map([...starterFolder, ...Object.entries(files)]);
  return new MarianTokenizer(folder);
}

describe('against Transformers', () => {
  test('ids', () => {
    for (const { text, ids: wanted } of expected.encode) {
      expect(ids([...starter.source.encode(text), starter.eos]), text).toEqual(wanted);
    }
  });

  test('decoding, with special tokens and broken bytes', () => {
    expect(expected.decode.map((pair) => starter.target.decode(pair.ids))).toEqual(expected.decode.map((p) => p.text));
  });

  test('a model without byte fallback, whose ids are not those of its .spm', () => {
    const tiny = new MarianTokenizer(tinyFolder);
    type Case = { text: string; source: number[]; greedy: number[]; greedyText: string };
    for (const example of jsonFixture<{ generate: Case[] }>('tiny-marian-expected/expected.json').generate) {
      expect(ids([...tiny.source.encode(example.text), tiny.eos])).toEqual(example.source);
      expect(tiny.target.decode(example.greedy)).toBe(example.greedyText);
    }
  });
});

describe('vocabulary', () => {
  test('every piece of one character has its whole range, and the dummy prefix none', () => {
    const ranges = starter.source.encode('𠮷㍿').map(({ piece, start, end }) => `${piece} ${start}-${end}`);
    const bytes = ['<0xF0>', '<0xA0>', '<0xAE>', '<0xB7>'].map((piece) => `${piece} 0-1`);
    expect(ranges).toEqual(['▁ 0-0', ...bytes, '株 1-2', '式 1-2', '会社 1-2']);
  });

  test('typed tags stay text', () => {
    const text = 'a</s>b <CONCAT> <unk> <0x41>';
    expect(starter.source.decode(ids(starter.source.encode(text)))).toBe(text);
  });

  test('typed tags stay text even where the .spm has them as pieces', () => {
    const { source } = starterWith({ 'source.spm': fixture('tokenizer/user-defined.spm') });
    expect(pieces(source.encode('<CONCAT>'))).toEqual(Array.from('▁<CONCAT>'));
  });

  test('a leading language code is one token, and other angle brackets are text', () => {
    const { source } = starterWith({ 'vocab.json': numbered('</s>', '<unk>', '>>jpn<<', '▁the') });
    expect(source.encode('>>jpn<< the')).toEqual([
      { id: 2, piece: '>>jpn<<', start: 0, end: 7 },
      { id: 3, piece: '▁the', start: 8, end: 11 },
    ]);
    expect(pieces(source.encode('>> the <<'))).toContain('▁the');
  });

  test('separate vocabularies', () => {
    const { source, target } = starterWith({
      'tokenizer_config.json': encodeJson({ separate_vocabs: true }),
      'vocab.json': numbered('</s>', '<unk>', '▁the', '<pad>'),
      'target_vocab.json': numbered('</s>', '<unk>', '▁a', '▁the', '<pad>'),
    });
    expect([source.size, target.size]).toEqual([4, 5]);
    expect(ids(source.encode('the a'))).toEqual([2, source.unknownId]);
    expect(ids(target.encode('the a'))).toEqual([3, 2]);
    expect(target.decode([4, 2, 3, 0])).toBe('a the');
  });

  test('pieces named like properties of an object', () => {
    const { source } = starterWith({ 'vocab.json': numbered('</s>', '<unk>', 'constructor', 'prototype') });
    expect(['constructor', 'prototype', 'toString'].map((piece) => source.id(piece))).toEqual([2, 3, undefined]);
  });

  test('decodePieces takes pieces from outside the vocabulary, and cleans up spaces if the model says so', () => {
    const list = ['▁Zorblat', '▁', "'s", '▁here', '▁!', '</s>'];
    expect(starter.target.decodePieces(list)).toBe("Zorblat 's here !");
    const cleaning = starterWith({ 'tokenizer_config.json': encodeJson({ clean_up_tokenization_spaces: true }) });
    expect(cleaning.target.decodePieces(list)).toBe("Zorblat's here!");
  });

  test('an unusable vocab.json is named', () => {
    expect(() => starterWith({ 'vocab.json': numbered('</s>') })).toThrow('has no <unk>');
    expect(() => starterWith({ 'vocab.json': encodeJson({ a: 'b' }) })).toThrow('vocab.json cannot be used');
  });
});

test('labels show the characters as typed', () => {
  const text = '𠮷 ｔｈｅ';
  const labels = [...starter.target.encode(text), starter.eos].map((token) => tokenLabel(token, text));
  expect(labels).toEqual(['▁', '𠮷', '𠮷', '𠮷', '𠮷', 'ｔｈｅ', '</s>']);
});

describe('prompts', () => {
  const en = 'I like cats.';
  const zh = '我喜欢猫。';
  const profile = (mix: Mix): ModelProfile => ({ sources: ['en', 'zh'], targets: ['ja'], mix, history: [] });
  const shape = (mix: Mix, texts: Texts) =>
    pieces(buildPrompt(starter, profile(mix), texts, 'ja', (_, piece) => [{ id: 1, piece, start: 0, end: 1 }])).join(
      ' ',
    );

  test("ids equal Transformers'", () => {
    const prompt = (mix: Mix, texts: Texts) => ids(buildPrompt(starter, profile(mix), texts, 'ja'));
    expect(prompt('tagged-overlap', { zh, en })).toEqual(expected.prompts[`<ENZH2JA>${en}<CONCAT>${zh}`]);
    expect(prompt('tagged-overlap', { zh })).toEqual(expected.prompts[`<ZH2JA>${zh}`]);
    expect(prompt('null', { zh })).toEqual(expected.prompts[`<NULL><CONCAT>${zh}`]);
  });

  test.each<[Mix, Texts, string]>([
    ['single', { zh }, 'zh </s>'],
    ['concat', { zh, en }, 'en <CONCAT> zh </s>'],
    ['pseudo', { en, zh }, 'en <CONCAT> zh </s>'],
    ['null', { en, zh }, 'en <CONCAT> zh </s>'],
    ['null', { en }, 'en <CONCAT> <NULL> </s>'],
    ['many-to-one', { en }, '<EN2JA> en </s>'],
    ['tagged', { en, zh }, '<ENZH2JA> en <CONCAT> zh </s>'],
    ['tagged-overlap', { en, zh: ' ', ja: '猫' }, '<EN2JA> en </s>'],
  ])('%s from %j', (mix, texts, wanted) => {
    expect(shape(mix, texts)).toBe(wanted);
  });

  test.each<[Mix, Texts, RegExp]>([
    ['single', { en, zh }, /one source at a time/],
    ['many-to-one', { en, zh }, /one source at a time/],
    ['concat', { en }, /zh is missing/],
    ['pseudo', { zh }, /en is missing/],
    ['null', { ja: '猫' }, /no text in en or zh/],
  ])('%s cannot take %j', (mix, texts, message) => {
    expect(() => shape(mix, texts)).toThrow(message);
  });

  test("a token's range refers to the text of its language", () => {
    const texts: Texts = { en, zh };
    const prompt = buildPrompt(starter, profile('tagged'), texts, 'ja');
    const labels = prompt.map((token) => tokenLabel(token, token.language ? texts[token.language] : ''));
    expect(labels.join('').replaceAll('▁', '')).toBe('<ENZH2JA>Ilikecats.<CONCAT>我喜欢猫。</s>');
  });

  test('tags come from language codes, and must be in the vocabulary', () => {
    expect(directionTag(['de', 'zh-Hant'], 'ko')).toBe('<DEZHHANT2KO>');
    expect(() => buildPrompt(starter, { ...profile('tagged'), targets: ['ko'] }, { en }, 'ko')).toThrow('no <EN2KO>');
    expect(() => buildPrompt(starter, profile('tagged'), { en }, 'ko')).toThrow('not into ko');
  });

  test('a model with several targets is told which, unless the text already says', () => {
    const vocabulary = numbered('</s>', '<unk>', '>>cmn<<', '>>cmn_Hans<<', '>>cmn_Hant<<', '>>yue<<', '▁the');
    const tokenizer = starterWith({ 'vocab.json': vocabulary });
    const multilingual = { ...profile('single'), targets: ['zh', 'zh-Hant'] };
    const prompt = (text: string, target: string) => pieces(buildPrompt(tokenizer, multilingual, { en: text }, target));
    expect(prompt('the', 'zh')).toEqual(['>>cmn_Hans<<', '▁the', '</s>']);
    expect(prompt('the', 'zh-Hant')).toEqual(['>>cmn_Hant<<', '▁the', '</s>']);
    expect(prompt('>>yue<< the', 'zh')).toEqual(['>>yue<<', '▁the', '</s>']);
  });

  test("sourcesOf follows the model's order and skips blanks", () => {
    expect(sourcesOf(profile('tagged'), { zh, ja: '猫', en })).toEqual(['en', 'zh']);
    expect(sourcesOf(profile('tagged'), { en: '\u3000', zh })).toEqual(['zh']);
  });
});
