// Each fused op against its plain definition, at sizes that fit no vector, tile or workgroup.
import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { sizeOf } from '../../src/core/model/safetensors.ts';
import { Random } from '../../src/core/random.ts';
import { attentionLayout, packedRanges } from '../../src/engine/attention-layout.ts';
import { NO_DROPOUT } from '../../src/engine/ops.ts';
import { fusedOps } from '../../src/engine/ops/fused.ts';
import { plainOps } from '../../src/engine/plain/plain.ts';
import { take } from '../../src/engine/read.ts';
import { expectClose } from './compare.ts';
import { DEVICES, openGpu } from './devices.ts';

const upTo = (count, value = (i) => i) => Int32Array.from({ length: count }, (_, i) => value(i));
const layer = (name) => ({ weight: `${name}.weight`, bias: `${name}.bias` });
const layerShapes = (name, ...shape) => ({ [`${name}.weight`]: shape, [`${name}.bias`]: [shape[0]] });
const ranges = (lengths) => packedRanges(lengths.map((length) => ({ length })));
const total = (lengths) => lengths.reduce((sum, length) => sum + length);
const dropout = { rate: 0.3, seed: 1_234_567_891 };

/** A weight as an activation, so that its gradient is the gradient of an op's input. */
function input(ops, table, rows) {
  const lookup = { ids: upTo(rows), positions: upTo(rows), scale: 1, dropout: NO_DROPOUT };
  return ops.embed({ ...lookup, table, positionTable: `${table}.fixed` });
}
const inputShapes = (name, rows, width) => ({ [name]: [rows, width], [`${name}.fixed`]: [rows, width] });

const targets = (rows, classes) => ({
  labels: upTo(rows, (i) => (i * 7) % classes),
  weights: Float32Array.from({ length: rows }, (_, i) => [1, 0.25, 0, 2][i % 4]),
  smoothing: 0.1,
});

function linearCase(rows, inputs, outputs, activation) {
  return {
    name: `linear ${rows}×${inputs}→${outputs} ${activation ?? ''}`,
    shapes: { ...inputShapes('x', rows, inputs), ...layerShapes('dense', outputs, inputs) },
    width: outputs,
    run: (ops) => ops.linear(input(ops, 'x', rows), layer('dense'), activation),
  };
}

function normCase(rows, width, settings) {
  return {
    name: `addNorm ${rows}×${width}, dropout ${settings.rate}`,
    shapes: {
      ...inputShapes('x', rows, width),
      ...inputShapes('residual', rows, width),
      ...layerShapes('norm', width),
    },
    width,
    run: (ops) => ops.addNorm(input(ops, 'x', rows), input(ops, 'residual', rows), layer('norm'), settings),
  };
}

function attentionCase(op, queries, keys, heads, width, options) {
  const keyCount = options?.keyRows ? Math.max(...options.keyRows) + 1 : total(keys);
  return {
    name: `${op} ${queries}×${keys}, ${heads} heads of ${width / heads} ${Object.keys(options ?? {}).join()}`,
    shapes: { ...inputShapes('q', total(queries), width), ...inputShapes('kv', keyCount, 2 * width) },
    width: op === 'attention' && !options?.keyRows ? width : undefined,
    run(ops) {
      const layout = attentionLayout(ranges(queries), ranges(keys), options);
      return ops[op](input(ops, 'q', total(queries)), input(ops, 'kv', keyCount), layout, heads);
    },
  };
}

function lossCase(name, rows, width, classes, more, trainedRows) {
  return {
    name: `crossEntropy ${rows}×${classes} ${name}`,
    shapes: { ...inputShapes('x', rows, width), ...layerShapes('out', classes, width) },
    isLoss: true,
    trainedRows,
    run: (ops) => ops.crossEntropy(input(ops, 'x', rows), layer('out'), { ...targets(rows, classes), ...more }),
  };
}

function topKCase(rows, classes, open, k, pickCount) {
  const picks = upTo(rows * pickCount, (i) => classes - 1 - (i % 3));
  return {
    name: `topK ${k} of ${open}, ${rows} rows, ${pickCount} picks`,
    shapes: { ...inputShapes('x', rows, 7), ...layerShapes('out', classes, 7) },
    run: (ops) => ops.topK(input(ops, 'x', rows), layer('out'), { open, k, picks }),
  };
}

function embedCase(name, trainedRows) {
  const lookup = { ids: upTo(23, (i) => (i * i) % 11), positions: upTo(23, (i) => i % 5), scale: 1.7, dropout };
  return {
    name: `embed with repeated ids, ${name}`,
    shapes: { table: [11, 67], 'table.fixed': [5, 67] },
    width: 67,
    trainedRows,
    run: (ops) => ops.embed({ ...lookup, table: 'table', positionTable: 'table.fixed' }),
  };
}

const someClasses = { first: 5, count: 9 };
const manyClasses = { first: 7, count: 37 };
const CASES = [
  linearCase(1, 1, 1),
  linearCase(3, 37, 10, 'relu'),
  linearCase(23, 19, 131, 'gelu'),
  linearCase(133, 259, 67, 'swish'),
  linearCase(261, 5, 263),
  // A GPU splits a long sum: that of the output, and that of the weight's and bias's gradients.
  linearCase(11, 1031, 3),
  linearCase(1031, 3, 5),
  // It takes larger tiles where there are many.
  linearCase(101, 3, 13_001),
  normCase(1, 3, NO_DROPOUT),
  normCase(70, 131, dropout),
  attentionCase('attention', [1], [1], 1, 3),
  attentionCase('attention', [5, 1, 9], [2, 70, 7], 3, 21),
  attentionCase('attention', [67, 1, 6], [67, 1, 6], 2, 138, { causal: true }),
  attentionCase('attention', [1, 1], [3, 5], 2, 10, { keyRows: Int32Array.of(0, 2, 5, 0, 1, 3, 4, 6) }),
  attentionCase('attentionWeights', [3, 6], [3, 6], 3, 15, { causal: true }),
  embedCase('all rows trained'),
  embedCase('some rows trained', { table: { first: 3, count: 3 } }),
  {
    name: 'selectRows',
    shapes: inputShapes('x', 9, 13),
    width: 13,
    run: (ops) => ops.selectRows(input(ops, 'x', 9), Int32Array.of(8, 2, 2, 5)),
  },
  {
    name: 'appendRows past the first capacity',
    shapes: inputShapes('x', 3, 5),
    run(ops) {
      let table;
      for (let i = 0; i < 40; i++) {
        table = ops.appendRows(table, 2 * i, ops.selectRows(input(ops, 'x', 3), Int32Array.of(i % 3, i % 2)));
      }
      return ops.selectRows(table, upTo(80));
    },
  },
  lossCase('', 1, 3, 2),
  lossCase('', 29, 13, 1031),
  { ...lossCase('in chunks, on sharded weights', 11, 3, 1031), maxTensorSize: 3200 },
  lossCase('with some rows trained', 7, 13, 31, {}, { 'out.weight': someClasses, 'out.bias': someClasses }),
  lossCase(
    'of some classes and the rest',
    3,
    13,
    31,
    { classes: someClasses, rest: Float32Array.of(4, -3, 0), labels: Int32Array.of(-1, 2, -1), smoothing: 0 },
    { 'out.weight': someClasses, 'out.bias': someClasses },
  ),
  topKCase(1, 3, 2, 2, 0),
  topKCase(5, 1031, 1027, 7, 3),
  { ...topKCase(7, 1031, 1030, 2, 1), maxTensorSize: 3200 },
];

/** Runs a case forward and, if it has a gradient, backward and through two optimiser steps. */
async function observe({ shapes, width, isLoss, trainedRows, run }, createOps, exact = true) {
  const random = new Random(1);
  const all = { ...shapes, ...(width && layerShapes('head', 5, width)) };
  const tensors = new Map(
    Object.entries(all).map(([name, shape]) => {
      const scale = name.endsWith('.weight') ? (shape[1] ?? 1) ** -0.5 : 0.7;
      return [name, { shape, values: Float32Array.from({ length: sizeOf(shape) }, () => random.normal() * scale) }];
    }),
  );
  const ops = createOps(tensors);
  const compute = (work) => (exact ? ops.exactly(work) : work());
  const value = () => take(compute(() => tf.tidy(() => run(ops))));
  const seen = new Map([['value', await value()]]);
  if (width || isLoss) {
    const names = Object.keys(all).filter((name) => !name.endsWith('.fixed'));
    const optimizer = ops.optimizer(
      new Map(names.map((name) => [name, trainedRows?.[name] ?? { first: 0, count: all[name][0] }])),
    );
    const backward = () =>
      compute(() =>
        optimizer.backward(() => {
          const x = run(ops);
          return isLoss ? x : ops.crossEntropy(x, layer('head'), targets(x.shape[0], 5));
        }),
      );
    // Twice, since gradients add up.
    backward().dispose();
    seen.set('losses', await take(backward()));
    for (const name of names) seen.set(`gradient of ${name}`, await optimizer.readGradient(name));
    // Clipped and then not. A large epsilon keeps rounding in near-zero gradients from deciding a step's sign.
    const adam = { rate: 0.05, beta1: 0.9, beta2: 0.98, epsilon: 0.01 };
    optimizer.step({ ...adam, maxNorm: 0.5 });
    backward().dispose();
    optimizer.step({ ...adam, maxNorm: 1e6 });
    for (const name of Object.keys(all)) seen.set(`${name} after two steps`, await ops.readWeight(name));
    if (!exact) seen.set('value after two steps', await value());
    optimizer.dispose();
  }
  ops.dispose();
  return seen;
}

/** Long enough, in each of their three products, to be rounded to 16 bits. */
const ROUGH_CASES = [
  linearCase(1, 67, 3),
  linearCase(2, 257, 35),
  linearCase(71, 515, 83, 'swish'),
  linearCase(259, 65, 261),
  lossCase('with some rows trained', 67, 65, 131, {}, { 'out.weight': manyClasses, 'out.bias': manyClasses }),
  lossCase(
    'of the first classes',
    5,
    65,
    131,
    { classes: { first: 0, count: 131 - 19 } },
    { 'out.weight': manyClasses, 'out.bias': manyClasses },
  ),
];

const expected = new Map();

beforeAll(async () => {
  await tf.setBackend('cpu');
  for (const item of CASES) expected.set(item, await observe(item, plainOps));
  for (const item of ROUGH_CASES) expected.set(item, await observe(item, plainOps, false));
}, 180_000);

/** The shaders that differ without subgroups are those that reduce a row. */
const BARE_GPU = {
  name: 'WebGPU, no optional features',
  open: () => openGpu([]),
  cases: CASES.filter(({ name }) => /^(addNorm 70|attention 5|topK 7|crossEntropy 29)/.test(name)),
  roughCases: ROUGH_CASES.slice(0, 1),
};

describe.each([...DEVICES, BARE_GPU])('$name', ({ open, cases = CASES, roughCases = ROUGH_CASES }) => {
  let device;
  beforeAll(async () => {
    device = await open();
    await device.activate();
  });

  test.each(cases)('$name', async (item) => {
    const before = device.backend.usage().buffers;
    const limited = Object.create(device, { maxTensorSize: { value: item.maxTensorSize ?? device.maxTensorSize } });
    const seen = await observe(item, (tensors) => fusedOps(limited, tensors));
    for (const [what, values] of expected.get(item)) expectClose(seen.get(what), values, what);
    expect(device.backend.usage().buffers).toBe(before);
  });

  test.each(roughCases)('rough $name', async (item) => {
    const before = device.backend.usage().buffers;
    const seen = await observe(item, (tensors) => fusedOps(device, tensors), false);
    for (const [what, values] of expected.get(item)) {
      // Rounding errors follow the terms of a sum, however far they cancel, so a tensor's largest value is the measure.
      const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
      const shrunk = (all) => all.map((value) => value / largest);
      expectClose(shrunk(seen.get(what)), shrunk(values), what, what.endsWith('two steps') ? 1e-2 : 2e-3);
    }
    expect(device.backend.usage().buffers).toBe(before);
  });
});
