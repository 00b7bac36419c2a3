import { describe, expect, test } from 'vitest';
import { readCard } from '../../../src/core/model/card.ts';
import { CHANGES_FILE, type ModelFolder } from '../../../src/core/model/folder.ts';
import { historyEntry, readProfile } from '../../../src/core/model/profile.ts';
import { zipFolder } from '../../../src/core/model/zip.ts';
import { readTermFile, termFileEntry } from '../../../src/core/terms/term-file.ts';
import type { Device } from '../../../src/engine/device.ts';
import { bytesOf, diskUse, familyTree } from '../../../src/features/models/family.ts';
import { Model } from '../../../src/jobs/model.ts';
import { changeFiles, readParameters, weightFiles } from '../../../src/jobs/model-files.ts';
import { exportExamples } from '../../../src/jobs/models/examples.ts';
import { exportFolder } from '../../../src/jobs/models/export.ts';
import { importModel } from '../../../src/jobs/models/import.ts';
import { zipSource } from '../../../src/jobs/models/source.ts';
import type { Version } from '../../../src/state/models.ts';
import { publishedModel } from '../../support/hub.ts';

async function reimported(folder: ModelFolder, name: string): Promise<ModelFolder> {
  return ((await importModel(zipSource(name, Buffer.concat(zipFolder(folder))))) as { folder: ModelFolder }).folder;
}

const base = await reimported(new Map(Object.entries(publishedModel())), 'toy.zip');
const plus = (folder: ModelFolder, files: Iterable<[string, Uint8Array]>): ModelFolder =>
  new Map([...folder, ...files]);
const run = (folder: ModelFolder, method: string) =>
  historyEntry(readProfile(folder), { job: 'teach', settings: { method }, data: {}, scores: { chrf: 40.5 } });
const embedding = new Float32Array(24).fill(0.25);
const term = {
  language: 'ja',
  target: 'ネコ|科',
  sources: [{ language: 'en', text: 'feline', embedding }],
  examples: [],
};
const taught = plus(base, [
  termFileEntry({ terms: [{ ...term, piece: { embedding, bias: 1 } }] }),
  run(base, 'guarded'),
]);

describe('a small change of weights', () => {
  const [KEYS, BIAS] = ['model.decoder.layers.1.self_attn.kv_proj.weight', 'final_logits_bias'];
  const filled = (name: string, value: number) => {
    const { shape, values } = readParameters(base).get(name)!;
    return new Map([[name, { shape, values: values.map(() => value) }]]);
  };
  const once = plus(base, changeFiles(base, filled(KEYS, 2)));
  const twice = plus(once, changeFiles(once, filled(BIAS, 3)));
  const expected = new Map([...readParameters(base), ...filled(KEYS, 2), ...filled(BIAS, 3)]);

  test('adds to earlier ones', () => expect(readParameters(twice)).toEqual(expected));

  test('is cancelled by whole weights', () => {
    expect(readParameters(plus(twice, weightFiles(twice, readParameters(base))))).toEqual(readParameters(base));
  });

  test('is merged away by an export', () => {
    expect(exportFolder(twice).has(CHANGES_FILE)).toBe(false);
    expect(readParameters(exportFolder(twice))).toEqual(expected);
  });
});

test('an exported version comes back with its terms apart from its weights', async () => {
  const exported = exportFolder(taught);
  expect(Buffer.from(exported.get('vocab.json')!).toString()).toContain('▁feline');
  const back = await reimported(exported, 'handed-on.zip');
  expect(readTermFile(back)).toEqual(readTermFile(taught));
  expect(readParameters(back)).toEqual(readParameters(base));
  expect(readProfile(back).origin?.name).toBe('toy');
});

test("the card says what was done, and keeps the parent's licence and credit once", async () => {
  const back = await reimported(exportFolder(taught), 'handed-on.zip');
  const { fields, body } = readCard(exportFolder(plus(back, [run(back, 'masked')])));
  expect(fields).toEqual({
    license: 'apache-2.0',
    language: ['en', 'ja'],
    library_name: 'transformers',
    pipeline_tag: 'translation',
  });
  expect(body).toMatch(/from toy\. .*apache-2\.0.*method: guarded.*method: masked.*chrf: 40\.5.*feline \| ネコ\\\|科/s);
  expect(body.match(/By the Toy Group|What was done/g)).toEqual(['What was done', 'By the Toy Group']);
});

describe('training examples', () => {
  // Tokenizing needs no device.
  const exportOf = (folder: ModelFolder, ja: string) =>
    exportExamples(new Model(folder, undefined as unknown as Device), {
      method: 'masked',
      context: 0,
      rows: [
        { texts: { en: 'A dog sees tea.', ja }, terms: [{ ja: [2, 4] }] },
        { texts: { en: 'tea', ja: 'お茶' }, terms: [] },
      ],
    });
  const labelled = (line: string) => {
    const { labels, target_tokens: pieces } = JSON.parse(line);
    return pieces.filter((_: string, i: number) => labels[i] !== -100).join('');
  };

  test("label the mark alone, and give the decoder every token after the exported model's start", async () => {
    const { jsonLines, examples, skipped, extended } = await exportOf(taught, '犬はお茶を見る。');
    expect([examples, skipped.unmarked, extended, labelled(jsonLines)]).toEqual([1, 1, undefined, 'お茶']);
    const ids = JSON.parse(Buffer.from(exportFolder(taught).get('vocab.json')!).toString());
    const { decoder_input_ids: read, target_tokens: pieces } = JSON.parse(jsonLines);
    expect(read).toEqual(['<pad>', ...pieces.slice(0, -1)].map((piece) => ids[piece]));
  });

  test('come with a model that has the characters which this one lacks', async () => {
    const { jsonLines, extended } = await exportOf(base, '犬は沖縄を見る。');
    expect(labelled(jsonLines)).toBe('沖縄');
    expect(Buffer.from(exportFolder(extended!).get('vocab.json')!).toString()).toContain('"縄"');
  });
});

test('the family tree puts each version under its parent, and counts a shared file once', () => {
  const version = (id: string, parentId: string | undefined, sizes: Record<string, number>) => {
    const files = Object.fromEntries(Object.entries(sizes).map(([hash, size]) => [hash, { hash, size }]));
    return { id, parentId, files } as Version;
  };
  const versions = [
    version('a', undefined, { w: 300, p: 1 }),
    version('b', 'starter', { s: 15 }),
    version('c', 'a', { w: 300, t: 2 }),
  ];
  expect(familyTree('starter', versions).map(({ id, depth }) => id + depth)).toEqual(['starter0', 'b1', 'a0', 'c1']);
  expect([bytesOf(versions), diskUse(versions[2], versions)]).toEqual([318, { own: 2, shared: 300 }]);
});
