// Alignment, suggestions and proposed sources with the built-in model. The sentences are model-written.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readModelFolder } from '../../src/cli/model-folders.ts';
import { nodeThreads } from '../../src/cli/node-host.ts';
import { alignArticles } from '../../src/jobs/align/align-articles.ts';
import { chooseDevice } from '../../src/jobs/device.ts';
import { Model } from '../../src/jobs/model.ts';
import { suggest } from '../../src/jobs/suggest/suggest.ts';
import { markSources } from '../../src/jobs/teach/infer-sources.ts';
import { Preparations } from '../../src/jobs/teach/preparations.ts';
import { marked } from '../support/marked.ts';

// Of like length, and with no number or name: only meaning can pair them.
const STORY = [
  { en: 'The teacher wrote a long letter.', zh: '老师写了一封很长的信。', ja: '先生は長い手紙を書いた。' },
  { en: 'A black dog swam in the river.', zh: '一只黑狗在河里游泳。', ja: '黒い犬が川で泳いでいた。' },
  { en: 'My mother bought a new car.', zh: '我妈妈买了一辆新车。', ja: '母は新しい車を買いました。' },
  { en: 'The doctor opened the window.', zh: '那位医生打开了窗户。', ja: 'その医者は窓を開けました。' },
  { en: 'The children sang in the park.', zh: '孩子们在公园里唱歌。', ja: '子供たちは公園で歌った。' },
];

let model;

beforeAll(async () => {
  model = new Model(await readModelFolder('public/models/starter'), (await chooseDevice(nodeThreads(), 'cpu')).device);
});
afterAll(() => model.dispose());

function article(language, lines) {
  return { language, text: lines.map((line) => STORY[line][language]).join('\n') };
}

test.each([
  ['en', 'ja'],
  ['ja', 'zh'],
  ['en', 'zh'],
])('the model pairs %s with %s by meaning', async (a, b) => {
  const { pairs, usedModel } = await alignArticles(model, [article(a, [0, 1, 3, 4]), article(b, [1, 2, 3, 4])]);
  expect(usedModel).toBe(true);
  expect(pairs.map(({ texts }) => texts).filter((texts) => texts.every(Boolean))).toEqual(
    [1, 3, 4].map((line) => [STORY[line][a], STORY[line][b]]),
  );
});

test('languages that the model lacks are aligned without it, and one language twice is refused', async () => {
  const german = { language: 'de', text: 'Es sind 12 Grad.' };
  const aligned = await alignArticles(model, [german, { language: 'fr', text: 'Il fait 12 degrés.' }]);
  expect(aligned).toMatchObject({ usedModel: false, pairs: [{ texts: [german.text, 'Il fait 12 degrés.'] }] });
  await expect(alignArticles(model, [german, german])).rejects.toThrow('same language');
});

const ROWS = [
  ...STORY,
  { en: 'It rained all day. My uncle plays the bassoon.', ja: '叔父はファゴットを吹く。図書館は月曜日に閉まる。' },
  { en: 'This bassoon is very old.', ja: 'このファゴットはとても古い。' },
  { zh: '她在第比利斯长大。', ja: '彼女はトビリシで育った。' },
  { en: 'I play the piano every day.', ja: '私は毎日ピアノを弾きます。昨日ユルトに泊まった。' },
  { fr: 'Il vit à Ouagadougou.', ja: '彼はワガドゥグに住む。' },
].map((texts) => ({ texts, terms: [] }));

test('suggestions put unknown words first, and those of sentences without a source after them', async () => {
  const found = await suggest(model, { rows: ROWS, target: 'ja' });
  expect(found.slice(0, 3).map(({ text, examples }) => [text, examples])).toEqual([
    ['ファゴット', 2],
    ['トビリシ', 1],
    ['ユルト', 1],
  ]);
  expect(found.map(({ text }) => text).join()).not.toMatch(/ピアノ|手紙|ワガドゥグ/);
  expect(found[0].sample.output).toMatch(/\p{sc=Hira}/u);
});

test('suggesting can be cancelled while the model reads', async () => {
  const controller = new AbortController();
  const onProgress = (progress) => progress.stage === 'weighing' && controller.abort();
  await expect(suggest(model, { rows: ROWS, target: 'ja' }, { signal: controller.signal, onProgress })).rejects.toThrow(
    'abort',
  );
});

test('a source is found by its sound, and when another example leaves it out, without a whole preparation', async () => {
  const expected = [
    { en: 'Kowalczyk met [Lindqvist] near Tampere.', ja: 'タンペレの近くでコワルチクは[リンドクビスト]に会った。' },
    { en: 'The man sold the [zither].', ja: '男は[琴]を売った。' },
    { en: 'The girl wants it.', ja: '少女は[琴]を欲しがっている。' },
  ].map(marked);
  const rows = expected.map(({ texts, terms }) => ({ texts, terms: terms.map(({ ja }) => ({ ja })) }));
  const cache = { read: async () => undefined, write: () => expect.unreachable() };
  expect(await markSources(model, { rows, target: 'ja' }, new Preparations(cache))).toEqual(expected);
});
