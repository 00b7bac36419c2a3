// Each container of weights, on the fixtures of tests/oracles/make_containers.py.
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { listPytorch } from '../../../src/core/model/pytorch.ts';
import { listSafetensors, packSafetensors, readSafetensors } from '../../../src/core/model/safetensors.ts';
import { fixture, jsonFixture } from './fixtures.ts';

const { tensors: expected } = jsonFixture<{ tensors: { name: string; shape: number[]; values: number[] }[] }>(
  'containers/expected.json',
);

describe.each([
  ['zip.bin', listPytorch],
  ['legacy.bin', listPytorch],
  ['tensors.safetensors', listSafetensors],
])('%s', (file, list) => {
  const bytes = fixture(`containers/${file}`);

  test('gives shared, strided and 16-bit tensors, and leaves out those of other types', () => {
    const read = readSafetensors(packSafetensors(list(bytes)));
    expect([...read.keys()].sort()).toEqual(expected.map(({ name }) => name).sort());
    for (const { name, shape, values } of expected) {
      expect(read.get(name), name).toEqual({ shape, values: Float32Array.from(values) });
    }
  });

  test('is refused when cut short', () => {
    for (let length = 0; length < bytes.length - 30; length += 7) {
      expect(() => packSafetensors(list(bytes.subarray(0, length))), `at ${length}`).toThrow(/damaged|cut short/);
    }
  });
});

describe('a pickle', () => {
  const members = unzipSync(fixture('containers/zip.bin'));
  const withPickle = (pickle: string) => zipSync({ ...members, 'zip/data.pkl': Buffer.from(pickle, 'latin1') });

  test.each(['zip', 'legacy'])('that names a foreign class is refused in the %s container', (container) => {
    expect(() => listPytorch(fixture(`containers/${container}-foreign.bin`))).toThrow(
      'pytorch_model.bin is refused: it names fractions.Fraction',
    );
  });

  test.each([
    ['GLOBAL', 'cbuiltins\nprint\n)R.', 'builtins.print'],
    ['STACK_GLOBAL', '\x8c\x08builtins\x8c\x05print\x93)R.', 'builtins.print'],
    ['INST', '(ibuiltins\nprint\n.', 'builtins.print'],
    ['an allowed module', 'ctorch\nload\n)R.', 'torch.load'],
    [
      'a member of an allowed class',
      'ccollections\nOrderedDict.constructor\n)R.',
      'collections.OrderedDict.constructor',
    ],
  ])('cannot reach another name through %s', (_way, pickle, name) => {
    expect(() => listPytorch(withPickle(pickle))).toThrow(`it names ${name},`);
  });

  test.each([
    ['an extension code', '\x82\x01.'],
    ['a change to an allowed name', 'ccollections\nOrderedDict\n}\x8c\x01aK\x01sb0}.'],
    ['something other than a dictionary', 'K\x01.'],
  ])('with %s is refused', (_what, pickle) => {
    expect(() => listPytorch(withPickle(pickle))).toThrow('is damaged');
  });

  test('cannot describe a tensor that lies outside its storage', () => {
    const shortened = Object.entries(members).map(([path, data]) => [
      path,
      /\/data\//.test(path) ? data.subarray(4) : data,
    ]);
    const tensors = listPytorch(zipSync(Object.fromEntries(shortened)));
    for (const name of ['whole', 'offset', 'transposed'])
      expect(() => tensors.get(name)!.bytes()).toThrow('is damaged');
  });
});
