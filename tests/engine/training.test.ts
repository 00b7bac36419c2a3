import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readModelFolder } from '../../src/cli/model-folders.ts';
import { nodeThreads } from '../../src/cli/node-host.ts';
import { readSafetensors } from '../../src/core/model/safetensors.ts';
import { scoreCorpus } from '../../src/core/metrics/score.ts';
import { withGenerated } from '../../src/core/rows/generated.ts';
import { sampleCorpus } from '../../src/core/training/sample-corpus.ts';
import { SIZES } from '../../src/core/training/sizes.ts';
import { withPaperGaps } from '../../src/core/training/split.ts';
import { openCpu } from '../../src/engine/wasm/open.ts';
import { idsOf, Model } from '../../src/jobs/model.ts';
import { encodeExamples } from '../../src/jobs/train/examples.ts';
import { mixExperiment } from '../../src/jobs/train/experiment.ts';
import { memoryStore } from '../../src/jobs/train/store.ts';
import { trainModel } from '../../src/jobs/train/train.ts';
import { translate } from '../../src/jobs/translate.ts';

// A model small enough to train many times over.
SIZES.toy = {
  ...SIZES.tiny,
  layers: [1, 1],
  width: 32,
  feedForward: 64,
  heads: 2,
  learningRates: { muon: 0.02, adam: 0.02 },
};

const corpus = sampleCorpus(1200);
const dev = corpus.slice(0, 20);
const few = { rows: corpus.slice(20, 140), dev: dev.slice(0, 3) };
const gapped = { ...few, rows: withPaperGaps(few.rows, { sources: ['en', 'zh'], target: 'ja' }, 1) };
const TOY = { size: 'toy', epochs: 2 };
const chrfOf = ({ measures }) => Object.fromEntries(measures.map(({ input, chrf }) => [input.join('+'), chrf]));

let device;

beforeAll(async () => {
  ({ device } = await openCpu(nodeThreads(1)));
  await device.activate();
});

const train = (data, options, run = {}, base) =>
  trainModel(data, options, { device, store: memoryStore(), ...run }, base);

/** Pauses a job at the first report that `when` accepts. */
async function pauseAt(when, store, job) {
  const controller = new AbortController();
  const run = {
    device,
    store,
    signal: controller.signal,
    onProgress: (progress) => when(progress) && controller.abort('paused'),
  };
  await expect(job(run)).rejects.toBe('paused');
}

test('a new model learns to translate, and its scores are those of its files', async () => {
  const buffers = device.backend.usage().buffers;
  const { folder, summary } = await train({ rows: corpus.slice(20), dev }, { size: 'toy', epochs: 5, keep: 'average' });
  const chrf = chrfOf(summary);
  expect(chrf['en+zh']).toBeGreaterThan(90);
  expect(chrf['en+zh']).toBeGreaterThan(Math.max(chrf.en, chrf.zh));
  const model = new Model(folder, device);
  const outputs = await translate(model, { inputs: dev.map((row) => row.texts), beam: 1, raw: true });
  const references = dev.map((row) => row.texts.ja);
  expect(
    scoreCorpus(
      outputs.map(({ text }) => text),
      references,
      'ja',
    ).chrf,
  ).toBe(chrf['en+zh']);
  const { values } = readSafetensors(folder.get('model.safetensors')).get('model.shared.weight');
  expect(values.slice(-32)).toEqual(new Float32Array(32));
  model.dispose();
  expect(device.backend.usage().buffers).toBe(buffers);
});

describe.each(['muon', 'adam'])('under %s', (optimizer) => {
  test('a run that is paused, and then dies, ends exactly as an unbroken one', async () => {
    const options = { ...TOY, optimizer, dropout: 0.2, keep: 'average' };
    const unbroken = await train(few, options);
    const store = memoryStore();
    await pauseAt(
      ({ stage, log }) => stage === 'checking' && log.step > 5,
      store,
      (run) => train(few, options, run),
    );
    let saved = 0;
    const dying = {
      ...store,
      write: (name, bytes) =>
        name.startsWith('checkpoint') && ++saved === 3
          ? Promise.reject(new Error('power cut'))
          : store.write(name, bytes),
    };
    await expect(train(few, options, { store: dying })).rejects.toThrow('power cut');
    const steps = [];
    const resumed = await train(few, options, { store, onProgress: ({ log }) => log && steps.push(log.step) });
    expect(steps[0]).toBeGreaterThan(10);
    expect(steps[0]).toBeLessThan(unbroken.summary.step);
    expect(resumed.summary.curve).toHaveLength(unbroken.summary.step);
    expect(resumed.summary.curve).toEqual(unbroken.summary.curve);
    expect(resumed.summary.checks).toEqual(unbroken.summary.checks);
    expect(Buffer.compare(...[resumed, unbroken].map(({ folder }) => folder.get('model.safetensors')))).toBe(0);
  });
});

test('a checkpoint is refused for other rows or settings, and survives divergence', async () => {
  const store = memoryStore();
  await pauseAt(
    ({ log }) => log?.step > 0,
    store,
    (run) => train(few, TOY, run),
  );
  await expect(train({ ...few, rows: few.rows.slice(1) }, { ...TOY, seed: 2 }, { store })).rejects.toThrow(
    'seed, training rows',
  );
  await expect(train(few, { ...TOY, learningRate: 1e30 }, { store })).rejects.toThrow('diverged');
  expect((await train(few, TOY, { store })).summary.curve).toEqual((await train(few, TOY)).summary.curve);
});

test('training stops when the development rows gain no more, and keeps the best check', async () => {
  const unrelated = [{ texts: { en: 'Nothing alike', ja: 'ぜんぜんちがう' }, terms: [] }];
  const { summary } = await train(
    { ...few, dev: unrelated },
    { size: 'toy', sources: ['en'], epochs: 10, patience: 2 },
  );
  expect(summary.stoppedEarly).toBe(true);
  expect(summary.checks).toHaveLength(3);
  expect(summary.kept).toEqual([summary.checks[0].step]);
});

test('an example that is too long is counted, not cut', async () => {
  const long = { texts: { en: 'a map '.repeat(40), zh: '地图', ja: '地図' }, terms: [] };
  const { summary } = await train(
    { rows: [...few.rows, long] },
    { ...TOY, epochs: 1, maxLength: 60, characters: true },
  );
  expect(summary).toMatchObject({ examples: 3 * few.rows.length + 1, tooLong: 2 });
  await expect(train(few, { ...TOY, maxLength: 2 })).rejects.toThrow('every example has more than 2 tokens');
});

test('pseudo fills every gap, in the right language, and labels what it wrote', async () => {
  const { summary, filled } = await train(gapped, { ...TOY, epochs: 3, mix: 'pseudo' });
  expect(summary.examples).toBe(summary.split.train);
  expect(filled).toHaveLength(summary.generated);
  for (const [language, script] of Object.entries({ en: /^[ -~]+$/, zh: /^[\p{sc=Han} 。]+$/u })) {
    const written = filled.filter(({ meta }) => meta.generated[0] === language);
    expect(written.length).toBeGreaterThan(40);
    for (const { texts } of written) expect(texts[language]).toMatch(script);
  }
});

test('a row with generated Chinese is read another way in each epoch', async () => {
  const model = new Model(await readModelFolder('public/models/starter'), device);
  const [en, zh, ja] = ['A cat.', '一只猫。', '猫です。'];
  const rows = [withGenerated({ texts: { en, ja }, terms: [] }, 'zh', zh)];
  const examples = await encodeExamples(model, rows, 'ja', 100);
  expect(examples.count).toBe(1);
  expect([0, 1, 2, 3, 4].map((epoch) => examples.at(0, epoch).source)).toEqual(
    [{ en }, { en, zh }, { en }, { zh }, { en }].map((texts) => idsOf(model.prompt(texts, 'ja'))),
  );
  model.dispose();
});

test('a language is added to a pretrained model without changing how it reads its own', async () => {
  const base = new Model(await readModelFolder(join(import.meta.dirname, '../fixtures/tiny-marian')), device);
  const { folder, summary } = await train(few, { sources: ['en', 'zh'], epochs: 3, learningRate: 0.005 }, {}, base);
  const model = new Model(folder, device);
  expect(model.profile).toMatchObject({ sources: ['en', 'zh'], mix: 'tagged-overlap' });
  const { en, zh } = few.rows[0].texts;
  expect(idsOf(model.tokenizer.source.encode(en))).toEqual(idsOf(base.tokenizer.source.encode(en)));
  expect(idsOf(model.prompt({ zh }, 'ja'))).not.toContain(model.tokenizer.source.unknownId);
  const [before, first] = summary.checks;
  expect(chrfOf(before)).toEqual({ en: expect.any(Number), '': 100 });
  expect(summary.measures[1].loss).toBeLessThan(first.measures[1].loss);
  base.dispose();
});

test('an experiment goes on system by system, and its exported text gives its scores', async () => {
  const data = { ...few, test: dev.slice(3) };
  const options = { size: 'toy', epochs: 1, mixes: ['tagged-overlap'], beam: 1 };
  const current = ({ systems }) => systems.find((system) => !system.scores).id;
  const store = memoryStore();
  await pauseAt(
    (progress) => current(progress) === 'concat' && progress.log,
    store,
    (run) => mixExperiment(data, options, run),
  );
  const trained = new Set();
  const resumed = await mixExperiment(data, options, {
    device,
    store,
    onProgress: (progress) => progress.log && trained.add(current(progress)),
  });
  expect([...trained]).toEqual(['concat', 'tagged-overlap', 'concat-whole']);
  expect(resumed.texts).toEqual((await mixExperiment(data, options, { device, store: memoryStore() })).texts);

  const [both, english, chinese] = resumed.gaps.map(({ rows }) => rows);
  const all = both + english + chinese;
  expect(resumed.systems.map(({ examples }) => examples)).toEqual([
    both + english,
    both + chinese,
    both,
    all + 2 * both,
    all,
  ]);
  const score = (name) => scoreCorpus(resumed.texts[`output.${name}.txt`], resumed.texts['reference.ja.txt'], 'ja');
  expect(resumed.systems[3].scores).toMatchObject([
    { ...score('tagged-overlap.en'), baseline: score('single-en.en') },
    { ...score('tagged-overlap.zh'), baseline: score('single-zh.zh') },
    { ...score('tagged-overlap.en+zh'), baseline: score('concat.en+zh') },
  ]);
});
