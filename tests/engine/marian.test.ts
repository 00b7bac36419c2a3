// The whole model against Python Transformers, on the fixtures of tests/oracles/make_tiny_marian.py.
import { readFileSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { readModelFolder } from '../../src/cli/model-folders.ts';
import { readConfig, readGenerationConfig } from '../../src/core/model/config.ts';
import { readSafetensors } from '../../src/core/model/safetensors.ts';
import { Random } from '../../src/core/random.ts';
import { initialParameters } from '../../src/engine/model/initialize.ts';
import { readAttention } from '../../src/engine/model/inspect.ts';
import { fromCheckpoint, parameterShapes, toCheckpoint } from '../../src/engine/model/parameters.ts';
import { Transformer } from '../../src/engine/model/transformer.ts';
import { fusedOps } from '../../src/engine/ops/fused.ts';
import { plainOps } from '../../src/engine/plain/plain.ts';
import { take } from '../../src/engine/read.ts';
import { search } from '../../src/engine/search/search.ts';
import { Trainer } from '../../src/engine/training/trainer.ts';
import { expectClose } from './compare.ts';
import { DEVICES } from './devices.ts';

const folder = await readModelFolder('tests/fixtures/tiny-marian');
const expected = JSON.parse(readFileSync('tests/fixtures/tiny-marian-expected/expected.json', 'utf8'));
const tensors = readSafetensors(readFileSync('tests/fixtures/tiny-marian-expected/tensors.safetensors'));
const config = readConfig(folder);
const parameters = fromCheckpoint(config, readSafetensors(folder.get('model.safetensors')));
const { examples } = expected;
const PLAIN = { name: 'plain TF.js', open: () => undefined };

/** Runs a check on a fresh model and trainer, and requires that it leaves nothing behind. */
async function withTrainer(device, shape, values, dropout, check) {
  const held = () => [tf.memory().numTensors, device?.backend.usage().buffers];
  const before = held();
  const model = new Transformer(shape, values, device ? (weights) => fusedOps(device, weights) : plainOps);
  const trainer = new Trainer(model, { dropout, smoothing: 0.1, seed: 1 });
  await check(model, trainer);
  trainer.dispose();
  model.dispose();
  expect(held()).toEqual(before);
}

describe.each([PLAIN, ...DEVICES])('$name', ({ open }) => {
  let device;
  beforeAll(async () => {
    device = await open();
    await (device ? device.activate() : tf.setBackend('cpu'));
  });

  const withModel = (check) => withTrainer(device, config, parameters, 0, check);

  test('logits of a packed batch', () =>
    withModel(async (model) => {
      const [sources, targets] = [examples.map(({ source }) => source), examples.map(({ target }) => target)];
      const logits = await take(tf.tidy(() => model.ops.linear(model.force(sources, targets), model.output)));
      expectClose(
        logits,
        examples.flatMap((_, i) => [...tensors.get(`logits.${i}`).values]),
        'logits',
      );
    }));

  test('attention weights of every layer and head', () =>
    withModel(async (model) => {
      for (const [i, { source, target }] of examples.entries()) {
        for (const [kind, layers] of Object.entries(await readAttention(model, source, target))) {
          expect(layers).toHaveLength(2);
          for (const [layer, weights] of layers.entries()) {
            expectClose(weights, tensors.get(`${kind}_attention.${i}.${layer}`).values, `${kind} ${layer}`);
          }
        }
      }
    }));

  test('masked loss and its gradients', () =>
    withModel(async (_model, trainer) => {
      expectClose([await trainer.gather(examples)], [expected.loss], 'loss');
      const gradients = new Map();
      for (const [name, shape] of parameterShapes(config)) {
        // <pad> is not trained, so its gradient is the zero that is left at the end.
        const values = new Float32Array(parameters.get(name).values.length);
        values.set(await trainer.optimizer.readGradient(name));
        gradients.set(name, { shape, values });
      }
      for (const [name, { values }] of toCheckpoint(gradients))
        expectClose(values, tensors.get(`grad.${name}`).values, name);
    }));

  test('ten steps of masked loss, which leave <pad> zero', () =>
    withModel(async (model, trainer) => {
      const losses = [];
      for (let step = 0; step < 10; step++) losses.push(await trainer.step(examples, 1e-3));
      expectClose(losses, expected.losses, 'losses');
      const pad = await model.ops.readWeight(model.output.weight, { first: config.padId, count: 1 });
      expect(pad).toEqual(new Float32Array(config.width));
    }));

  test.each([
    ['greedy', 1],
    ['beam3', 3],
    ['beam5', 5],
  ])('%s search', (key, beam) =>
    withModel(async (model) => {
      const found = await search(model, expected.generate, { ...readGenerationConfig(folder), beam });
      expect(found.map(([best]) => best.ids)).toEqual(expected.generate.map((item) => item[key]));
    }),
  );
});

test.each(DEVICES)(
  '$name: a hundred steps of varying shapes hold no more tensors, buffers or memory',
  async ({ open }) => {
    const device = await open();
    await device.activate();
    // The least model that runs every op, since a software adapter pays for each head, row and layer.
    const stack = { layers: 1, heads: 1, feedForward: 4 };
    const sizes = { width: 4, sourceVocabulary: 6, targetVocabulary: 6, padId: 5, startId: 5 };
    const least = { ...config, ...sizes, encoder: stack, decoder: stack };
    const pairs = [[0], [1, 0], [2, 3, 0], [4, 0]].map((ids) => ({
      source: ids,
      target: ids,
      weights: ids.map(() => 1),
    }));
    const held = [];
    await withTrainer(device, least, initialParameters(least, new Random(1)), 0.1, async (_model, trainer) => {
      for (let step = 0; step < 100; step++) {
        await trainer.step(pairs.slice(step % 4, (step % 4) + 1 + (step % 2)), 1e-3);
        held.push({ tensors: tf.memory().numTensors, ...device.backend.usage() });
      }
    });
    expect(held.slice(4)).toEqual(held.slice(4).map(() => held[3]));
  },
);
