import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sha256 } from '../../../src/core/digest.ts';
import { UserError } from '../../../src/core/errors.ts';
import { filesOf, readProject, writeProject } from '../../../src/core/project/file.ts';
import { mergeProject } from '../../../src/core/project/merge.ts';
import { portableProject } from '../../../src/core/project/portable.ts';

const bytes = readFileSync(new URL('../../fixtures/project-1/sample.yakugo', import.meta.url));
const read = (file) => readProject('desk.yakugo', file, 'starter');
const { project: sample, load } = await read(bytes);
const EMPTY = { corpora: [], versions: [], terms: [], records: {}, settings: {} };
const NAMES = { file: 'desk', terms: 'Taught terms' };
const rowsOf = (...texts) => texts.map((en) => ({ texts: { en }, terms: [] }));
const written = async (project) => Buffer.concat(await writeProject(project, load));

async function readWhole(file) {
  const opened = await read(file);
  for (const stored of filesOf(opened.project.versions)) await opened.load(stored);
  return opened.project;
}

const members = unzipSync(bytes);
const parsed = (path) => JSON.parse(Buffer.from(members[path]).toString());
const contents = parsed(`data/${parsed('yakugo-project.json').contents}.json`);

/** The sample with other contents, and checksums to match. */
async function withContents(changed) {
  const json = Buffer.from(JSON.stringify(changed));
  const hash = await sha256(json);
  const index = Buffer.from(JSON.stringify({ version: 1, contents: hash }));
  return zipSync({ ...members, 'yakugo-project.json': index, [`data/${hash}.json`]: json }, { level: 0 });
}

test('the sample of format 1 has its rows, marks and models, also when it is zipped again', async () => {
  expect(sample.corpora.map(({ name, rows }) => [name, rows.length])).toEqual([
    [undefined, 220],
    ['Pets 🐈', 3],
  ]);
  expect(sample.corpora[1].rows[0]).toEqual({
    id: 'p1',
    doc: 'pets',
    meta: { score: 0.9 },
    texts: { en: 'The cat sees a koi.', ja: '猫は錦鯉を見る。' },
    terms: [{ en: [15, 18], ja: [2, 4] }],
  });
  expect(sample.versions.map(({ profile }) => profile.history.length)).toEqual([0, 1]);
  expect(await readWhole(zipSync(members, { level: 1 }))).toEqual(sample);
});

test('a corpus of several parts comes back in order, with text that UTF-8 cannot hold', async () => {
  const rows = rowsOf('\ud800', ...Array.from({ length: 10_000 }, (_, index) => String(index)));
  const project = { ...sample, corpora: [{ id: 'a', name: 'Long', rows }] };
  expect(await readWhole(await written(project))).toEqual(project);
});

test('a file too large to be read back is not written', async () => {
  const versions = [{ ...sample.versions[0], files: { 'model.safetensors': { hash: 'a', size: 2 ** 31 } } }];
  await expect(written({ ...sample, versions })).rejects.toThrow('2 GB at most');
});

test('each wrong file is told what it is', async () => {
  await expect(read(zipSync({ 'config.json': bytes.subarray(0, 9) }))).rejects.toThrow('is not a project file');
  await expect(read(bytes.subarray(0, -100))).rejects.toThrow('cut short');
  await expect(read(zipSync({ 'yakugo-project.json': Buffer.from('{"version":2}') }))).rejects.toThrow('newer version');
  const [parent, child] = contents.versions;
  const circle = await withContents({ ...contents, versions: [{ ...parent, parentId: child.id }, child] });
  await expect(read(circle)).rejects.toThrow('form no tree');
});

test('a damaged file gives the very same project or a clear error', async () => {
  // Most of the bytes are a model's, so two thirds of the damage goes to the first members and to the directory.
  const place = fc.oneof(
    fc.nat(bytes.length - 1),
    fc.nat(300),
    fc.nat(1500).map((back) => bytes.length - 1 - back),
  );
  let refused = 0;
  const property = fc.property(
    fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 }),
    async (changes) => {
      const damaged = Buffer.from(bytes);
      for (const [at, value] of changes) damaged[at] = value;
      const outcome = await readWhole(damaged).catch((error) => error);
      if (outcome instanceof UserError) refused++;
      else expect(outcome).toEqual(sample);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(refused).toBeGreaterThan(50);
});

test('any value in any place of the contents gives a project that merges, or a clear error', async () => {
  const property = fc.property(
    fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
    fc.jsonValue({ maxDepth: 2 }),
    async (path, value) => {
      function replaced(node, [step, ...rest]) {
        const keys = typeof node === 'object' && node ? Object.keys(node) : [];
        if (step === undefined || keys.length === 0) return value;
        const key = keys[step % keys.length];
        return Object.assign(Array.isArray(node) ? [...node] : { ...node }, { [key]: replaced(node[key], rest) });
      }
      const outcome = await readWhole(await withContents(replaced(contents, path))).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UserError);
      else expect(mergeProject(sample, outcome, NAMES).summary.versions).toBe(0);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('an import replaces nothing, joins lists of terms, and takes no setting of another machine', () => {
  const own = {
    ...EMPTY,
    corpora: [{ id: '0', name: 'Pets 🐈', rows: rowsOf('Mine') }],
    records: { file: { own: { name: 'mine.tsv', rows: [], refused: 0 } }, terms: { 'left-out': ['ja 猫'] } },
    settings: { modelId: 'starter', context: 2, rejectedTerms: { ja: ['猫'] } },
  };
  const theirs = {
    ...sample,
    records: { ...sample.records, terms: { 'left-out': ['ja 犬'] } },
    settings: {
      ...sample.settings,
      context: 0,
      hub: 'https://hub.invalid',
      device: 'webgpu',
      rejectedTerms: { ja: ['犬'] },
    },
  };
  const { additions, summary } = mergeProject(own, theirs, NAMES);
  expect(additions.corpora.map(({ name }) => name)).toEqual([undefined, 'Pets 🐈 (2)']);
  expect(additions.records).toMatchObject({ terms: { 'left-out': ['ja 猫', 'ja 犬'] } });
  expect(additions.records.file).toEqual({});
  expect(additions.settings).toEqual({
    corpusId: additions.corpora[1].id,
    translateInput: sample.settings.translateInput,
    rejectedTerms: { ja: ['猫', '犬'] },
  });
  expect(summary.keptOwn).toBe(2);
});

test('a version that is left out leaves its child a root, or its terms a corpus', async () => {
  const [parent, child] = sample.versions;
  const orphaned = await readWhole(await written(await portableProject(sample, [parent.id], load)));
  expect(orphaned.versions).toEqual([{ ...child, parentId: undefined }]);

  const bare = await readWhole(await written(await portableProject(sample, [parent.id, child.id], load)));
  const { additions, summary } = mergeProject(EMPTY, bare, NAMES);
  expect(summary).toMatchObject({ versions: 0, terms: 1 });
  expect(additions.settings.modelId).toBeUndefined();
  expect(additions.corpora.at(-1)).toMatchObject({
    name: 'Taught terms',
    rows: [{ texts: { en: 'The cat sees a koi.' } }, { texts: { en: 'koi', ja: '錦鯉' } }],
  });
});
