// Guarded teaching of the built-in model. The sentences are model-written, and none is a carrier.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readModelFolder } from '../../src/cli/model-folders.ts';
import { nodeThreads } from '../../src/cli/node-host.ts';
import { sliceSpan } from '../../src/core/rows/spans.ts';
import { glossaryRow } from '../../src/core/terms/term.ts';
import { chooseDevice } from '../../src/jobs/device.ts';
import { readParameters } from '../../src/jobs/model-files.ts';
import { Model } from '../../src/jobs/model.ts';
import { termExperiment } from '../../src/jobs/teach/experiment.ts';
import { Preparations } from '../../src/jobs/teach/preparations.ts';
import { removeTerms } from '../../src/jobs/teach/remove.ts';
import { teach } from '../../src/jobs/teach/teach.ts';
import { mergeTerms } from '../../src/jobs/terms/merge.ts';
import { translate } from '../../src/jobs/translate.ts';
import { marked } from '../support/marked.ts';
import { sharePreparations } from '../support/preparations.ts';

const ROWS = [
  marked({ en: 'The bus was late again. We slept in a [yurt].', ja: '私たちは[ユルト]で寝た。' }),
  marked({ en: 'She grew up in [Tbilisi].', zh: '她在[第比利斯]长大。', ja: '彼女は[トビリシ]で育った。今日は寒い。' }),
  marked({ en: 'They sell [maple syrup] here.', ja: 'ここでは[メープルシロップ]を売っている。' }),
  marked({ en: 'He caught a [sillago].', ja: '彼は[鱚]を釣った。' }),
  marked({ en: 'Her [dog] is friendly.', ja: '彼女の[ワンコ]は人なつこい。' }),
  marked({ en: 'It rained all day. My uncle plays the bassoon.', ja: '叔父は[ファゴット]を吹く。' }),
  marked({ en: 'This bassoon is very old.', ja: 'この[ファゴット]はとても古い。' }),
  glossaryRow({ en: 'barn', ja: '納屋' }),
  glossaryRow({ en: 'moggy', ja: '猫' }),
];
const ORDINARY = [
  'It will snow tonight.',
  'I lost my key yesterday.',
  'A barnacle stuck to the ship.',
  'He met Rachmaninoff.',
];

const stored = new Map();
let cacheWrites = 0;
const cache = {
  read: async (key) => stored.get(key),
  write: async (key, bytes) => void (cacheWrites++, stored.set(key, bytes)),
};

const opened = [];
let base, taught, report;

function versionOf(model, files) {
  opened.push(new Model(new Map([...model.folder, ...files]), model.device));
  return opened.at(-1);
}

async function teachRows(model, rows, options) {
  const result = await teach(model, { rows, method: 'guarded', ...options }, new Preparations(cache));
  return { model: versionOf(model, result.files), ...result };
}

async function outputs(model, inputs, options) {
  const results = await translate(model, {
    inputs: inputs.map((input) => (input.trim ? { en: input } : input)),
    ...options,
  });
  return results.map(({ text }) => text);
}

beforeAll(async () => {
  const { device } = await chooseDevice(nodeThreads(), 'cpu');
  base = new Model(await readModelFolder('public/models/starter'), device);
  ({ model: taught, report } = await teachRows(base, ROWS));
  sharePreparations(stored);
});

afterAll(() => opened.forEach((model) => model.dispose()));

describe('a taught term', () => {
  test.each([
    ['from one loose example', 'There is a yurt behind the school.', ['ユルト']],
    ['from a glossary entry', 'The horse ran into the barn.', ['納屋']],
    ['marked only in the target', 'I want to buy a bassoon.', ['ファゴット']],
    ['in quotes', 'He wrote "yurt" on the paper.', ['ユルト']],
    ['in another case', 'I flew to TBILISI last week.', ['トビリシ']],
    ['in the plural', 'We counted ten yurts.', ['ユルト']],
    ['twice in a sentence', 'This yurt is bigger than that yurt.', ['ユルト', 'ユルト']],
    ['beside another', 'I saw a yurt in Tbilisi.', ['トビリシ', 'ユルト']],
    ['that is a phrase', 'Please pass me the maple syrup.', ['メープルシロップ']],
    ['with a kanji outside the vocabulary', 'I ate a sillago yesterday.', ['鱚']],
    ['for a word that the model knows', 'I walk my dog every morning.', ['ワンコ']],
    ['whose target the model knows', 'The moggy is on the roof.', ['猫']],
    ['from Chinese', { zh: '我想去第比利斯。' }, ['トビリシ']],
    ['from both sources, once', { en: 'I want to go to Tbilisi.', zh: '我想去第比利斯。' }, ['トビリシ']],
  ])('is written %s', async (_, input, expected) => {
    const inputs = [input.trim ? { en: input } : input];
    const [[before], [after]] = [await translate(base, { inputs }), await translate(taught, { inputs })];
    expect(before.text).not.toContain(expected[0]);
    expect(after.terms.map((span) => sliceSpan(after.text, span)).sort()).toEqual(expected);
  });

  test('takes its place in the sentence', async () => {
    expect(await outputs(taught, ['I live in Tbilisi.'])).toEqual([expect.stringMatching(/トビリシに住んで/)]);
  });

  test('changes no other sentence, not even one with the term inside a longer word', async () => {
    expect(base.tokenizer.target.id('鱚')).toBeUndefined();
    expect(await outputs(taught, ORDINARY)).toEqual(await outputs(base, ORDINARY));
  });
});

test('the report finds every term learned, shows the inferred source, and finds no harm', () => {
  expect(report.terms.map(({ problem }) => problem)).toEqual(report.terms.map(() => undefined));
  expect(report.terms.filter(({ inferred }) => inferred).map(({ term }) => term.sources)).toEqual([
    [{ language: 'en', text: 'bassoon' }],
  ]);
  expect(report).toMatchObject({ falseInsertions: { count: 0, of: 60 }, changed: { count: 0, of: 60 }, harms: [] });
});

test('a later run adds and corrects terms, keeps the others bit for bit, and prepares nothing again', async () => {
  const writes = cacheWrites;
  const entries = [
    { en: 'yurt', ja: 'パオ' },
    { en: 'yurt', ja: 'ゲル' },
    { en: 'gazebo', ja: 'あずまや' },
  ];
  const later = await teachRows(taught, entries.map(glossaryRow));
  expect(cacheWrites).toBe(writes);
  expect(later.report.terms.map(({ problem }) => problem)).toEqual(['conflict', undefined, undefined]);
  const kept = taught.lexicon.terms.filter(({ target }) => target !== 'ユルト');
  expect(later.model.lexicon.terms.slice(0, -2)).toEqual(kept);
  expect(await outputs(later.model, ['I built a yurt.', 'I built a gazebo.', 'I built a barn.'])).toEqual(
    ['ゲル', 'あずまや', '納屋'].map((target) => expect.stringContaining(target)),
  );
});

test('removing a term restores its sentences and leaves the rest', async () => {
  const without = versionOf(taught, removeTerms(taught, [{ language: 'ja', target: 'ワンコ' }]));
  const [own, other] = [['I walk my dog every morning.'], ['There is a yurt behind the school.']];
  expect(await outputs(without, own)).toEqual(await outputs(base, own));
  expect(await outputs(without, other)).toEqual(await outputs(taught, other));
  expect(() => removeTerms(without, [{ language: 'ja', target: 'ワンコ' }])).toThrow('no taught term');
});

test('an exported folder has the terms as ordinary pieces, and opens again as base and terms', async () => {
  const reopened = versionOf(base, mergeTerms(taught.folder));
  expect(reopened.lexicon.terms).toEqual(taught.lexicon.terms);
  expect(reopened.config).toEqual(base.config);
  expect(reopened.tokenizer.source.encode('my dog')).toEqual(base.tokenizer.source.encode('my dog'));
  const embedding = (model) =>
    Buffer.from(readParameters(model.folder).get('model.shared.weight').values.slice().buffer);
  expect(embedding(reopened).equals(embedding(base))).toBe(true);
  expect(await outputs(reopened, ['I live in Tbilisi.', 'I like your dog.'], { raw: true })).toEqual(
    ['トビリシ', 'ワンコ'].map((target) => expect.stringContaining(target)),
  );
});

test('the report of a masked run names the harm that it does', async () => {
  const { report: masked } = await teachRows(base, ROWS.slice(0, 1), { method: 'masked', epochs: 20 });
  expect(masked.terms[0].after.count).toBeGreaterThan(0);
  expect(masked.harms).toEqual(['false-insertions', 'ordinary-changed']);
});

test('a cancelled run holds no memory', async () => {
  const controller = new AbortController();
  const before = base.device.backend.usage().buffers;
  const control = { signal: controller.signal, onProgress: ({ stage }) => stage === 'training' && controller.abort() };
  await expect(
    teach(base, { rows: ROWS.slice(0, 1), method: 'guarded' }, new Preparations(cache), control),
  ).rejects.toThrow('aborted');
  expect(base.device.backend.usage().buffers).toBe(before);
});

test('rows without a mark are refused with the cause', async () => {
  const rows = [{ texts: { en: 'It is cold.', ja: '寒い。' }, terms: [] }];
  await expect(teachRows(base, rows)).rejects.toThrow('Rows without a mark in ja: 1.');
});

test('the experiment does not test a source that only a later example has', async () => {
  const rows = [
    marked({ en: 'Their [zwieback] was gone.', ja: '彼らの[猫]はいなくなった。' }),
    marked({ zh: '我喜欢[猫]。', ja: '私は[猫]が好きだ。' }),
  ];
  // Untuned, the model writes 猫 for the Chinese, and never for the English.
  const [untuned] = await termExperiment(base, { rows, examples: [], beam: 1 }, new Preparations(cache));
  expect(untuned.recall).toEqual({ count: 0, of: 6 });
});
