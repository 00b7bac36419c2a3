// Translation as people use it, on the built-in model.
import { beforeAll, describe, expect, test } from 'vitest';
import { readModelFolder } from '../../src/cli/model-folders.ts';
import { encodeJson } from '../../src/core/model/folder.ts';
import { sliceSpan } from '../../src/core/rows/spans.ts';
import { termFileEntry } from '../../src/core/terms/term-file.ts';
import { embeddingName } from '../../src/engine/model/parameters.ts';
import { readParameters } from '../../src/jobs/model-files.ts';
import { Model } from '../../src/jobs/model.ts';
import { translate } from '../../src/jobs/translate.ts';
import { continueSentence } from '../../src/jobs/translation/continue.ts';
import { translateFile } from '../../src/jobs/translation/file.ts';
import { SentenceTask } from '../../src/jobs/translation/sentence.ts';
import { DEVICES } from './devices.ts';

const folder = await readModelFolder('public/models/starter');
let model: Model;
beforeAll(async () => {
  const device = await DEVICES[1].open();
  await device.activate();
  model = new Model(folder, device);
});

const one = async (sources, request = {}, using = model) =>
  (await translate(using, { inputs: [sources], ...request }))[0];
const kinds = ({ flags }) => flags.map(({ kind }) => kind);
const SENTENCES = [
  'It will rain tomorrow.',
  'I like dogs.',
  'Where is the station?',
  'My sister reads a book every night.',
];

test('a text keeps its layout, and each sentence is translated as it is alone', async () => {
  const alone = [];
  for (const en of SENTENCES) alone.push((await one({ en }, { details: true })).sentences[0]);
  const layout = ([a, b, c, d], space) => `  ${a}${space}${b}\r\n\r\n* * *\n1. ${c}\n\t${d}\n`;
  const whole = await one({ en: layout(SENTENCES, ' ') }, { details: true });
  expect(whole.text).toBe(
    layout(
      alone.map(({ text }) => text),
      '',
    ),
  );
  const texts = (sentences) => sentences.flatMap(({ alternatives }) => alternatives.map(({ text }) => text));
  expect(texts(whole.sentences)).toEqual(texts(alone));
});

test.each([' \n', '…!?', '３．５ %', 'https://example.com/'])('%j comes back unchanged', async (en) =>
  expect((await one({ en })).text).toBe(en),
);

test('sentences stream in reading order, a repeated one is decoded once, and the job can be stopped', async () => {
  const inputs = Array.from({ length: 30 }, (_, i) => ({ en: `I have ${i + 2} books. I like dogs.` }));
  const [reports, memory] = [[], new Map()];
  const translations = await translate(model, { inputs }, { onProgress: (report) => reports.push(report) }, memory);
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.flatMap(({ fresh }) => fresh)).toEqual(
    translations.flatMap(({ sentences }, input) => sentences.map((sentence) => ({ input, sentence }))),
  );
  expect(memory.size).toBe(31);
  const controller = new AbortController();
  const control = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(translate(model, { inputs }, control)).rejects.toThrow(/abort/);
});

test('a claim longer than the positions is translated clause by clause, where `raw` refuses it', async () => {
  const en = `A set of: ${Array.from({ length: 40 }, () => 'a red box that my sister bought yesterday in a small town').join('; ')}.`;
  const { sentences } = await one({ en, zh: '一个红色的箱子。' }, { beam: 1 });
  expect(sentences.map(({ sources }) => sources.en).join(' ')).toBe(en);
  expect(sentences.filter(({ sources }) => !/[;.]$/.test(sources.en))).toEqual([]);
  expect(sentences.filter((sentence) => !kinds(sentence).includes('split'))).toEqual([]);
  expect(kinds(sentences[0])).toContain('alone');
  await expect(one({ en }, { raw: true })).rejects.toThrow(/512 at most/);
});

test('a loop is stopped, trimmed and flagged', async () => {
  const sources = { en: 'The pointer parser nests the nested cache tuple of the token kernel.' };
  const repeats = /(.+)\1{3}/;
  expect((await one(sources, { beam: 1, raw: true })).text).toMatch(repeats);
  const [sentence] = (await one(sources, { beam: 1 })).sentences;
  expect(sentence.text).not.toMatch(repeats);
  expect(kinds(sentence)).toContain('loop');
});

test('what the output lacks and what the model cannot read or write are flagged', () => {
  const { target, eos } = model.tokenizer;
  const ids = [...target.encode('軸21は').map(({ id }) => id), target.unknownId, eos.id];
  const task = new SentenceTask(model, { en: 'The shaft 12 of %s 😀' }, 'ja');
  const [{ text, flags }] = task.alternatives([{ ids, score: 0, logProbabilities: [] }], false);
  expect(text).toBe('軸21は⁇');
  expect(flags).toEqual([
    { kind: 'numbers', missing: ['12'], added: ['21'] },
    { kind: 'codes', items: ['%s'] },
    { kind: 'unwritable' },
    { kind: 'unreadable', items: ['😀'] },
  ]);
  const [empty] = task.alternatives([{ ids: [eos.id], score: 0, logProbabilities: [] }], false);
  expect([empty.text, kinds(empty)]).toEqual(['The shaft 12 of %s 😀', ['empty', 'unreadable']]);
});

test('alternatives differ, and their tokens cover them', async () => {
  const [{ text, alternatives }] = (await one({ en: SENTENCES[3] }, { details: true })).sentences;
  expect(alternatives[0].text).toBe(text);
  expect(new Set(alternatives.map((alternative) => alternative.text)).size).toBeGreaterThan(2);
  for (const alternative of alternatives) {
    expect(alternative.tokens.map(({ span }) => sliceSpan(alternative.text, span)).join('')).toBe(alternative.text);
    expect(alternative.tokens.filter(({ confidence }) => !(confidence > 0 && confidence <= 1))).toEqual([]);
  }
});

describe('a forced beginning', () => {
  const from = async (en, prefix) =>
    (await continueSentence(model, { sources: { en }, prefix })).map(({ text }) => text);

  test('may end anywhere in the model’s own translation, inside a token too', async () => {
    const { text } = await one({ en: SENTENCES[0] });
    for (let length = 0; length <= text.length; length++) {
      expect((await from(SENTENCES[0], text.slice(0, length)))[0]).toBe(text);
    }
  });

  test.each(['あしたは', '𠮷田さん（１２）、あしたは', 'あ'.repeat(20)])('is kept as typed: %s', async (prefix) => {
    const texts = await from(SENTENCES[0], prefix);
    expect(texts.filter((text) => !text.startsWith(prefix))).toEqual([]);
    expect(texts[0].length).toBeGreaterThan(prefix.length);
  });

  test('may hold the quote that was put around the sentence', async () =>
    expect((await from('"It will rain tomorrow."', '「あしたは'))[0]).toMatch(/^「あしたは[^「」]+」$/));

  test('completes a word that spaces would end, unless a space follows it', async () => {
    const profile = encodeJson({ sources: ['en'], targets: ['en'] });
    await model.withFiles(new Map([['yakugo.json', profile]]), async (english) => {
      const texts = (prefix) => continueSentence(english, { sources: { en: 'Tom' }, prefix });
      expect((await texts('To')).filter(({ text }) => !text.startsWith('To'))).toEqual([]);
      expect((await texts('To ')).filter(({ text }) => !/^To( |$)/.test(text))).toEqual([]);
    });
  });
});

test('a taught term keeps its spelling and its range through sentences, quotes and a prefix', async () => {
  const { values, shape } = readParameters(folder).get(embeddingName(model.config, 'encoder'));
  const row = (piece) => values.slice(model.tokenizer.source.id(piece) * shape[1]).slice(0, shape[1]);
  const target = '𠮷ワン!';
  const sources = [{ language: 'en', text: 'zorp', embedding: row('▁dog') }];
  const term = { language: 'ja', target, sources, examples: [], piece: { embedding: row('犬'), bias: 6 } };
  await model.withFiles(new Map([termFileEntry({ terms: [term] })]), async (taught) => {
    const marked = ({ text, terms }) => terms.map((span) => sliceSpan(text, span));
    expect(marked(await one({ en: 'Run! I have a zorp.\n\n- "Is this your zorp?"' }, {}, taught))).toEqual([
      target,
      target,
    ]);
    for (const prefix of ['うちの𠮷', `（１）${target}を`]) {
      const [best] = await continueSentence(taught, { sources: { en: 'I have a zorp.' }, prefix });
      expect([
        best.text.slice(0, prefix.length),
        marked(best),
        best.flags.filter(({ kind }) => kind === 'terms'),
      ]).toEqual([prefix, [target], []]);
    }
  });
});

test('a file comes back filled in, with its flags by line', async () => {
  const po =
    'msgid "Dog"\nmsgstr "犬"\n\nmsgid "It will rain tomorrow.\\n"\nmsgstr ""\n\nmsgid "Hello %(name)s"\nmsgstr ""\n';
  const { name, bytes, filled, kept, flags } = await translateFile(model, { name: 'app.pot', bytes: Buffer.from(po) });
  expect([name, filled, kept]).toEqual(['app.ja.po', 2, 1]);
  expect(Buffer.from(bytes).toString()).toMatch(/msgstr "明日.*雨.*\\n"\n\n#, fuzzy\nmsgid "Hello/);
  expect(flags).toContainEqual({ line: 7, flag: { kind: 'codes', items: ['%(name)s'] } });
});
