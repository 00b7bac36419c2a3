import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { fusedOps } from '../../src/engine/ops/fused.ts';
import { plainOps } from '../../src/engine/plain/plain.ts';
import { expectClose } from './compare.ts';
import { DEVICES } from './devices.ts';

// A tall matrix and a wide one under Muon, with their biases and an output layer under Adam.
const LAYERS = { tall: [37, 9], wide: [11, 37], out: [5, 11] };
const MATRICES = new Set(['tall.weight', 'wide.weight']);
const ROWS = 40;
const layer = (name) => ({ weight: `${name}.weight`, bias: `${name}.bias` });

/** Three steps, the first of them clipped. With `handOver`, a new optimiser takes the last from the old one's state. */
async function train(createOps, handOver) {
  const random = new Random(1);
  const draw = (length) => Float32Array.from({ length }, () => 0.3 * random.normal());
  const tensors = new Map(
    Object.entries(LAYERS).flatMap(([name, [rows, columns]]) => [
      [`${name}.weight`, { shape: [rows, columns], values: draw(rows * columns) }],
      [`${name}.bias`, { shape: [rows], values: draw(rows) }],
    ]),
  );
  const ops = createOps(tensors);
  const trained = new Map([...tensors].map(([name, { shape }]) => [name, { first: 0, count: shape[0] }]));
  const x = tf.tensor2d(draw(ROWS * 9), [ROWS, 9]);
  const labels = Int32Array.from({ length: ROWS }, () => random.integer(5));
  const targets = { labels, weights: new Float32Array(ROWS).fill(1), smoothing: 0 };
  const losses = () =>
    ops.crossEntropy(ops.linear(ops.linear(x, layer('tall'), 'swish'), layer('wide')), layer('out'), targets);
  let optimizer = ops.optimizer(trained, MATRICES);
  for (const [step, maxNorm] of [0.5, 1e6, 1e6].entries()) {
    if (handOver && step === 2) {
      const state = await optimizer.readState();
      optimizer.dispose();
      optimizer = ops.optimizer(trained, MATRICES);
      optimizer.writeState(state);
    }
    optimizer.backward(losses).dispose();
    optimizer.step({ rate: 0.05, beta1: 0.9, beta2: 0.98, epsilon: 0.01, maxNorm });
  }
  const seen = new Map((await optimizer.readState()).moments);
  for (const name of tensors.keys()) seen.set(name, await ops.readWeight(name));
  for (const held of [optimizer, ops, x]) held.dispose();
  return seen;
}

let expected;

beforeAll(async () => {
  await tf.setBackend('cpu');
  expected = await train(plainOps, false);
});

test('the plain optimiser goes on from its state as if it had not stopped', async () => {
  expect(await train(plainOps, true)).toEqual(expected);
});

describe.each(DEVICES)('$name', ({ open }) => {
  test('Muon and Adam, handed over half way, match their plain definitions', async () => {
    const device = await open();
    await device.activate();
    const before = device.backend.usage().buffers;
    const seen = await train((tensors) => fusedOps(device, tensors), true);
    expect(new Set(seen.keys())).toEqual(new Set(expected.keys()));
    for (const [what, values] of expected) expectClose(seen.get(what), values, what);
    expect(device.backend.usage().buffers).toBe(before);
  });
});
