// Fine-tuning a model that lacks some characters, or is too large to train whole.
import { describe, expect, test, vi } from 'vitest';
import { readModelFolder } from '../../src/cli/model-folders.ts';
import { nodeThreads } from '../../src/cli/node-host.ts';
import { readConfig } from '../../src/core/model/config.ts';
import { amendJson, CHANGES_FILE } from '../../src/core/model/folder.ts';
import { readSafetensors, sizeOf } from '../../src/core/model/safetensors.ts';
import { Device } from '../../src/engine/device.ts';
import type { Kernels } from '../../src/engine/kernels.ts';
import { parameterShapes } from '../../src/engine/model/parameters.ts';
import { Transformer } from '../../src/engine/model/transformer.ts';
import { fusedOps } from '../../src/engine/ops/fused.ts';
import { chooseWeights, parameterCount } from '../../src/engine/training/trained-weights.ts';
import { Trainer } from '../../src/engine/training/trainer.ts';
import { WasmBackend } from '../../src/engine/wasm/backend.ts';
import { chooseDevice } from '../../src/jobs/device.ts';
import { Model } from '../../src/jobs/model.ts';
import { readParameters, weightFiles } from '../../src/jobs/model-files.ts';
import { exportFolder } from '../../src/jobs/models/export.ts';
import { fineTune } from '../../src/jobs/teach/fine-tune.ts';
import { withUnknownCharacters } from '../../src/jobs/teach/unknown-characters.ts';
import { translate } from '../../src/jobs/translate.ts';

const tiny = await readModelFolder('tests/fixtures/tiny-marian');
const { device } = await chooseDevice(nodeThreads(), 'cpu');
const EMBEDDING = 'model.shared.weight';
/** The model has none of Z, 鯨 and 泳. */
const row = {
  texts: { en: 'The Zed sees a fish.', ja: '鯨は魚を見る。泳' },
  terms: [{ en: [4, 7], ja: [0, 1] }],
} as const;
const request = { rows: [row], method: 'masked', context: 0 } as const;

const translation = async (model: Model, en: string) => (await translate(model, { inputs: [{ en }] }))[0].text;
const differing = (a, b) =>
  [...a.keys()].filter((name) => Buffer.compare(...([a, b].map((one) => bytesOf(one.get(name))) as [Buffer, Buffer])));
const bytesOf = ({ values }) => Buffer.from(values.buffer, values.byteOffset, values.byteLength);

describe('characters that the model lacks', () => {
  const model = new Model(tiny, device);

  test.each([
    ['masked', ['Z', '鯨']],
    ['plain', ['Z', '鯨', '泳']],
  ] as const)('become pieces where %s training needs them, and <pad> stays last and zero', (method, pieces) => {
    const { tokenizer, config, folder } = new Model(
      withUnknownCharacters(model, { ...request, method }, 0).folder,
      device,
    );
    const first = model.config.padId;
    expect([...pieces, '<pad>'].map((_, i) => tokenizer.target.piece(first + i))).toEqual([...pieces, '<pad>']);
    expect([config.padId, config.startId]).toEqual([first + pieces.length, first + pieces.length]);
    expect(tokenizer.source.encode('Zed').map(({ id }) => id)).not.toContain(tokenizer.source.unknownId);
    const [before, after] = [tiny, folder].map((one) => readParameters(one).get(EMBEDDING)!.values);
    expect(after.slice(0, first * config.width)).toEqual(before.slice(0, first * config.width));
    expect(after.slice(-config.width)).toEqual(new Float32Array(config.width));
  });

  test('are left out when no mark holds them', () => {
    const rows = [{ ...row, terms: [{ ja: [2, 3] as const }] }];
    expect(withUnknownCharacters(model, { ...request, rows }, 0).added).toBe(0);
  });

  test('are learned and written, never <unk>', async () => {
    const { files } = await fineTune(model, { ...request, epochs: 60, learningRate: 3e-3 });
    expect(await model.withFiles(files, (taught) => translation(taught, row.texts.en))).toMatch(/^鯨[^⁇]*$/);
  });
});

test('a large model trains its top layers and new pieces alone, and stores only those', async () => {
  // Hidden units with zero weights make it large and change nothing else.
  const settings = new Map([...tiny, amendJson(tiny, 'config.json', { encoder_ffn_dim: 260_000 })]);
  const small = readParameters(tiny);
  const padded = Array.from(parameterShapes(readConfig(settings)), ([name, shape]) => {
    const [values, old] = [new Float32Array(sizeOf(shape)), small.get(name)!];
    const [from, to] = [old.shape[1] ?? 1, shape[1] ?? 1];
    old.values.forEach((value, i) => (values[Math.floor(i / from) * to + (i % from)] = value));
    return [name, { shape, values }] as const;
  });
  const model = new Model(new Map([...settings, ...weightFiles(settings, new Map(padded))]), device);

  const { files, settings: chosen } = await fineTune(model, { ...request, epochs: 12, learningRate: 2e-2 });
  expect(chosen.weights).toBe('top decoder layers');
  expect(files.get('model.safetensors') === model.folder.get('model.safetensors')).toBe(true);
  const { padId, width } = model.config;
  expect(readSafetensors(files.get(CHANGES_FILE)!).get(`${EMBEDDING}[${padId}:]`)?.shape).toEqual([3, width]);
  expect(files.get(CHANGES_FILE)!.length).toBeLessThan(70_000);

  const exported = exportFolder(files);
  expect(exported.has(CHANGES_FILE)).toBe(false);
  const moved = differing(readParameters(exported), readParameters(model.folder));
  expect(moved.filter((name) => !name.startsWith('model.decoder.layers.'))).toEqual([EMBEDDING, 'final_logits_bias']);
  expect(moved).toContain('model.decoder.layers.1.fc2.weight');
  expect(await model.withFiles(exported, (taught) => translation(taught, row.texts.en))).toMatch(/^鯨/);
});

test("the longest batch of OPUS-MT's largest shape needs no buffer beyond WebGPU's default limit", async () => {
  const LIMIT = 2 ** 27 / 4;
  const stack = { layers: 6, heads: 8, feedForward: 2048 };
  const vocabulary = { sourceVocabulary: 65_001, targetVocabulary: 65_001, padId: 65_000, startId: 65_000 };
  const config = { ...readConfig(tiny), ...vocabulary, width: 512, positions: 512, encoder: stack, decoder: stack };
  expect(parameterCount(config)).toBeGreaterThan(75e6);
  // Sizes are settled before any kernel runs, so these do nothing.
  const backend = new WasmBackend();
  const allocate = vi.spyOn(backend, 'allocate');
  const limited = new Device('cpu', backend, new Proxy({} as Kernels, { get: () => () => {} }), LIMIT);
  await limited.activate();
  const zeros = Array.from(
    parameterShapes(config),
    ([name, shape]) => [name, { shape, values: new Float32Array(sizeOf(shape)) }] as const,
  );
  const network = new Transformer(config, new Map(zeros), (tensors) => fusedOps(limited, tensors));
  const trainer = new Trainer(network, { dropout: 0.1, smoothing: 0.1, seed: 1, ...chooseWeights(config, 2) });
  const ones = Array.from({ length: config.positions }, () => 1);
  await trainer.step(
    Array.from({ length: 8 }, () => ({ source: ones, target: ones, weights: ones })),
    1e-4,
  );
  const largest = Math.max(...allocate.mock.calls.map(([size]) => size));
  expect(largest).toBeGreaterThanOrEqual(config.sourceVocabulary * config.width);
  expect(largest).toBeLessThanOrEqual(LIMIT);
});
