// What products in 16-bit integers promise beyond agreeing with the plain ops.
import { tensor1d, tidy } from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { nodeThreads } from '../../src/cli/node-host.ts';
import { Random } from '../../src/core/random.ts';
import { fusedOps } from '../../src/engine/ops/fused.ts';
import { take } from '../../src/engine/read.ts';
import { openCpu } from '../../src/engine/wasm/open.ts';
import { standardStep } from '../../src/jobs/benchmark.ts';

const [M, N, K] = [33, 35, 301];
const random = new Random(1);
const normal = (size) => Float32Array.from({ length: size }, () => random.normal());
const line = (values, i) => values.subarray(i * K, (i + 1) * K);

let device;
beforeAll(async () => {
  ({ device } = await openCpu(nodeThreads(2), { integers: true }));
  await device.activate();
});

function multiply(a, b) {
  return take(
    tidy(() => {
      const out = device.empty([M, N]);
      device.kernels.matmul({ a: tensor1d(a), b: tensor1d(b), out, m: M, n: N, k: K, transposeB: true, rough: true });
      return out;
    }),
  );
}

/** As a share of the product of the two lines' lengths. */
async function worstError(a, b) {
  const errors = Array.from(await multiply(a, b), (value, i) => {
    const [x, y] = [line(a, Math.floor(i / N)), line(b, i % N)];
    const exact = x.reduce((sum, element, j) => sum + element * y[j], 0);
    return Math.abs(value - exact) / (Math.hypot(...x) * Math.hypot(...y));
  });
  return Math.max(...errors);
}

test('the error is in proportion to each line, however large or small its neighbours', async () => {
  const a = normal(M * K).map((value, i) => value * 10 ** ((Math.floor(i / K) % 19) - 12));
  const error = await worstError(a, normal(N * K));
  expect(error).toBeLessThan(6e-5);
  // Float32 would be closer, so the integers did run.
  expect(error).toBeGreaterThan(1e-6);
});

test.each([
  ['equal elements', () => -3],
  ['one huge element', (_, i) => (i % K === 4 ? -1e6 : 1e-3)],
])('parallel lines of %s do not overflow', async (_name, element) => {
  const [a, b] = [M, N].map((lines) => Float32Array.from({ length: lines * K }, element));
  expect(await worstError(a, b)).toBeLessThan(1e-3);
});

test('a line of zeros gives zeros, and a NaN or an infinity reaches its own results alone', async () => {
  const a = normal(M * K);
  line(a, 0).fill(0);
  line(a, 1)[300] = NaN;
  line(a, 2)[0] = Infinity;
  const out = [...(await multiply(a, normal(N * K)))];
  expect(out.slice(0, N).map(Math.abs)).toEqual(Array.from({ length: N }, () => 0));
  expect(out.map(Number.isFinite)).toEqual(out.map((_, i) => i < N || i >= 3 * N));
});

test('training steps give the losses of float32', async () => {
  async function losses(exact) {
    let ops;
    const step = standardStep((tensors) => (ops = fusedOps(device, tensors)));
    const seen = [];
    for (let i = 0; i < 3; i++) seen.push(await (exact ? ops.exactly(() => step.run()) : step.run()));
    step.dispose();
    return seen;
  }
  const [rough, exact] = [await losses(false), await losses(true)];
  expect(rough).not.toEqual(exact);
  rough.forEach((loss, i) => expect(Math.abs(loss - exact[i])).toBeLessThan(1e-4));
});
