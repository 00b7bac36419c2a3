import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import type { Languages } from '../../../src/core/model/contract.ts';
import type { ModelFolder } from '../../../src/core/model/folder.ts';
import { parseHubName } from '../../../src/core/model/hub-name.ts';
import { readProfile } from '../../../src/core/model/profile.ts';
import { listSafetensors, packSafetensors } from '../../../src/core/model/safetensors.ts';
import { readParameters } from '../../../src/jobs/model-files.ts';
import { importModel } from '../../../src/jobs/models/import.ts';
import { zipSource } from '../../../src/jobs/models/source.ts';
import { type Files, publishedModel, tinyModel, vocabularyWith } from '../../support/hub.ts';

const text = (content: string) => Buffer.from(content);
const open = async (files: Files | Record<string, Files>, name = 'toy', given?: Partial<Languages>) =>
  importModel(zipSource(`${name}.zip`, zipSync(files, { level: 0 })), given);
const folderOf = async (...args: Parameters<typeof open>) => ((await open(...args)) as { folder: ModelFolder }).folder;
const tinyWeights = () => new Map(listSafetensors(tinyModel()['model.safetensors']));

test('a legacy checkpoint becomes model.safetensors in its own precision, without its wrong lm_head', async () => {
  const folder = await folderOf({ toy: publishedModel(), 'toy/checkpoint-5': { 'config.json': text('{}') } });
  const stored = listSafetensors(folder.get('model.safetensors')!);
  expect([...stored.keys()].sort()).toEqual([...tinyWeights().keys()].sort());
  expect(new Set(Array.from(stored.values(), ({ dtype }) => dtype))).toEqual(new Set(['F16']));
  expect(folder.has('pytorch_model.bin')).toBe(false);
  expect(readProfile(folder)).toMatchObject({ sources: ['en'], targets: ['ja'], origin: { licence: 'apache-2.0' } });
  const converted = readParameters(folder);
  for (const [name, { values }] of readParameters(new Map(Object.entries(tinyModel())))) {
    const errors = converted.get(name)!.values.map((value, i) => Math.abs(value - values[i]));
    expect(Math.max(...errors), name).toBeLessThan(1e-3);
  }
});

describe('languages', () => {
  const card = (...codes: string[]) => ({ 'README.md': text(`---\nlanguage: [${codes.join(', ')}]\n---\n`) });
  const codes = (source: string, target: string) => ({
    'tokenizer_config.json': { source_lang: source, target_lang: target },
  });
  const silent = { 'tokenizer_config.json': null };
  const tokens = { 'vocab.json': vocabularyWith(['>>yue<<', '>>cmn_Hant<<', '>>cmn_Hans<<', '>>cmn<<']) };

  test.each([
    ['joined codes', codes('fr+es', 'eng'), 'toy', ['fr', 'es'], ['en']],
    ['tokens, the stated one first', { ...codes('eng', 'zho'), ...tokens }, 'toy', ['en'], ['zh', 'yue', 'zh-Hant']],
    ['tokens, for a group', { ...codes('eng', 'sit'), ...tokens }, 'toy', ['en'], ['yue', 'zh-Hant', 'zh']],
    ['the stated target, despite stray tokens', { ...codes('zho', 'eng'), ...tokens }, 'toy', ['zh'], ['en']],
    [
      'the card, for a group',
      { ...codes('gmq', 'eng'), ...card('da', 'no', 'gmq', 'en') },
      'toy',
      ['da', 'no'],
      ['en'],
    ],
    ['a name that agrees with the card', { ...silent, ...card('ja', 'en') }, 'mt-en-ja', ['en'], ['ja']],
  ])('come from %s', async (_where, changes, name, sources, targets) => {
    const folder = await folderOf(publishedModel(changes), name, { sources: ['de'], targets: ['it'] });
    expect(readProfile(folder)).toMatchObject({ sources, targets });
  });

  test.each([
    ['a card alone, which has no direction', { ...silent, ...card('ja', 'en') }, []],
    ['a large group', { ...codes('mul', 'eng'), ...card('de', 'fr', 'es', 'it', 'pt', 'en') }, ['en']],
    ['a card that is not YAML', { ...silent, 'README.md': text('---\nlanguage: [ja\n---\n') }, []],
  ])('are asked for after %s', async (_what, changes, targets) => {
    expect(await open(publishedModel(changes))).toEqual({ unknown: { sources: [], targets } });
    const folder = await folderOf(publishedModel(changes), 'toy', { sources: ['de'], targets: ['en'] });
    expect(readProfile(folder)).toMatchObject({ sources: ['de'], targets: ['en'] });
  });
});

const noWeights = { 'model.safetensors': null };
const bias = tinyWeights().get('final_logits_bias')!;

test.each([
  [{ 'config.json': { model_type: 't5' }, 'source.spm': null }, 'This is a "t5" model'],
  [{ 'config.json': { tie_word_embeddings: false } }, 'not tied to its embedding'],
  [{ 'config.json': { encoder_layers: 3 } }, 'weights lack model.encoder.layers.2'],
  [{ 'config.json': { vocab_size: 140 } }, 'is 139×24, but config.json asks for 140×24'],
  [{ 'config.json': { vocab_size: 100 } }, 'more pieces than its weights have rows'],
  [{ 'config.json': null }, 'toy is not a model: it has no config.json'],
  [{ 'target.spm': null }, 'has no target.spm'],
  [noWeights, 'toy has no model.safetensors or pytorch_model.bin'],
  [{ ...noWeights, 'onnx/encoder_model.onnx': text('x') }, 'toy has ONNX weights only'],
  [{ ...noWeights, 'model.safetensors.index.json': text('{}') }, 'in several files'],
  [{ 'model.safetensors': text('version https://git-lfs.github.com/spec/v1\n') }, 'is a Git LFS pointer'],
  [
    { 'model.safetensors': packSafetensors(tinyWeights().set('final_logits_bias', { ...bias, dtype: 'I32' })) },
    'stored as I32',
  ],
])('a model that cannot be used names the cause (%#)', async (changes, message) => {
  await expect(open(tinyModel(changes))).rejects.toThrow(message);
});

test('a zip of several models, or none, is refused', async () => {
  await expect(open({ a: tinyModel(), b: tinyModel() })).rejects.toThrow('holds several models');
  expect(() => zipSource('notes.zip', text('plain text'))).toThrow('notes.zip cannot be unpacked');
});

test.each([
  [' staka/fugumt-ja-en ', { repository: 'staka/fugumt-ja-en', revision: 'main' }],
  ['a/b@v1.0', { repository: 'a/b', revision: 'v1.0' }],
  ['https://hub.example/a/b/tree/0f3c?x=1', { repository: 'a/b', revision: '0f3c' }],
  ['../b', undefined],
  ['./b', undefined],
  ['a/b/c', undefined],
  ['a/b@..', undefined],
])('the name %s', (name, parsed) => expect(parseHubName(name)).toEqual(parsed));
