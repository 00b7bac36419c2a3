// What the Attention screen is given, on the built-in model. marian.test.ts checks the weights themselves.
import { beforeAll, expect, test } from 'vitest';
import { readModelFolder } from '../../src/cli/model-folders.ts';
import { axesOf } from '../../src/core/attention/axes.ts';
import { termFileEntry } from '../../src/core/terms/term-file.ts';
import { tokenLabel } from '../../src/core/tokenizer/labels.ts';
import { embeddingName } from '../../src/engine/model/parameters.ts';
import { attend, spellOut } from '../../src/jobs/attend.ts';
import { readParameters } from '../../src/jobs/model-files.ts';
import { Model } from '../../src/jobs/model.ts';
import { translate } from '../../src/jobs/translate.ts';
import { SentenceTask } from '../../src/jobs/translation/sentence.ts';
import { DEVICES } from './devices.ts';

const folder = await readModelFolder('public/models/starter');
let model;
beforeAll(async () => {
  const device = await DEVICES[1].open();
  await device.activate();
  model = new Model(folder, device);
});

const axes = (all, display = {}) =>
  axesOf(
    all.map((maps) => ({ maps, marks: [] })),
    'cross',
    display,
  );
const labels = (units) => units.map(({ label }) => label);

test('the model’s own output is the one that it translates with, and a given one changes only the decoder', async () => {
  const sources = { en: 'It will rain tomorrow.', zh: '明天会下雨。' };
  const own = await attend(model, { sources });
  expect(own.output).toBe((await translate(model, { inputs: [sources] }))[0].text);
  expect(labels(axes([own], { words: true })[0].rows).join('')).toBe(`${own.output}</s>`);
  expect((await attend(model, { sources, output: own.output })).cross).toEqual(own.cross);

  const given = await attend(model, { sources, output: '𠮷' });
  expect(labels(axes([given])[0].rows).slice(-5)).toEqual(['𠮷', '𠮷', '𠮷', '𠮷', '</s>']);
  expect(given.encoder).toEqual(own.encoder);
  await expect(attend(model, { sources: { en: 'a '.repeat(600) } })).rejects.toThrow(/The input has 602 tokens/);
});

test('a taught term is one marked piece, and lines up with the pieces of the model before', async () => {
  const { values, shape } = readParameters(folder).get(embeddingName(model.config, 'encoder'));
  const row = (piece) => values.slice(model.tokenizer.source.id(piece) * shape[1]).slice(0, shape[1]);
  const source = { language: 'en', text: 'zorp', embedding: row('▁dog') };
  const term = {
    language: 'ja',
    target: '𠮷ワン',
    sources: [source],
    examples: [],
    piece: { embedding: row('犬'), bias: 6 },
  };
  const after = await model.withFiles(new Map([termFileEntry({ terms: [term] })]), (taught) =>
    attend(taught, { sources: { en: '"I like zorps."' } }),
  );
  const before = await attend(model, { sources: after.sources, output: after.output });
  const [now, then] = axes([after, before]).map(({ rows, columns }) => [...rows, ...columns]);
  expect(labels(now)).toEqual(labels(then));
  expect(labels(now.filter(({ marked }) => marked))).toEqual(['𠮷ワン', 'zorps']);
  expect(then.find(({ marked }) => marked).pieces.length).toBeGreaterThan(4);
});

test('bytes that the model writes show as their character, after a space too', () => {
  const text = '𠮷𩸽 𠮷です。';
  const tokens = model.tokenizer.target.encode(text);
  const { output, written } = spellOut(
    new SentenceTask(model, { en: 'Hi.' }, 'ja'),
    tokens.map(({ id }) => id),
  );
  expect(output).toBe(text);
  expect(written.map((token) => tokenLabel(token, text))).toEqual(tokens.map((token) => tokenLabel(token, text)));
});
