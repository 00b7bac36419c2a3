// The download logic with the terminal's store, against a hub on loopback.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readProfile } from '../../../src/core/model/profile.ts';
import { downloadModel, unfinishedDownloads } from '../../../src/jobs/models/download.ts';
import { Hub, publishedModel } from '../../support/hub.ts';

const cache = mkdtempSync(join(tmpdir(), 'yakugo-'));
vi.stubEnv('YAKUGO_CACHE', cache);
const { findModel } = await import('../../../src/cli/find-model.ts');
const { diskDownloads } = await import('../../../src/cli/downloads.ts');
const downloads = diskDownloads(join(cache, 'downloads'));

let hub: Hub;
beforeEach(async () => {
  hub = await Hub.start();
  vi.stubEnv('HF_ENDPOINT', hub.url);
});
afterEach(() => {
  hub.stop();
  for (const name of readdirSync(cache)) rmSync(join(cache, name), { recursive: true });
});
afterAll(() => rmSync(cache, { recursive: true }));

const weightRanges = () => hub.requests.filter(({ path }) => path.startsWith('/store/')).map(({ range }) => range);

test('a name is downloaded once, and then needs no hub', async () => {
  const revision = hub.publish('lab/toy', publishedModel({ 'tf_model.h5': new Uint8Array(9) }));
  const first = await findModel('lab/toy');
  expect(readProfile(first).origin).toEqual({ name: 'lab/toy', revision, licence: 'apache-2.0' });
  expect(hub.requests.slice(1).filter(({ path }) => !path.includes(revision) || path.endsWith('.h5'))).toEqual([]);
  hub.requests.length = 0;
  const second = await findModel('lab/toy');
  expect(readProfile(second)).toEqual(readProfile(first));
  expect(Buffer.compare(second.get('model.safetensors')!, first.get('model.safetensors')!)).toBe(0);
  expect(hub.requests).toEqual([]);
  expect(await downloads.names()).toEqual([]);
});

test('missing languages are asked for before the weights are fetched, and the answer is not cached', async () => {
  hub.publish('lab/toy', publishedModel({ 'tokenizer_config.json': null }));
  await expect(findModel('lab/toy')).rejects.toThrow('Name them with --from and --to');
  expect(weightRanges()).toEqual([]);
  await findModel('lab/toy', { sources: ['ja'], targets: ['en'] });
  expect(readProfile(await findModel('lab/toy', { sources: ['en'], targets: ['ja'] })).sources).toEqual(['en']);
});

test('an interrupted download resumes at its own commit, though the model has changed since', async () => {
  const revision = hub.publish('lab/toy', publishedModel());
  hub.sendWeights = (response, bytes, from) =>
    from > 0 ? response.destroy() : response.end(bytes.subarray(0, 30_000));
  await expect(findModel('lab/toy')).rejects.toThrow('cannot be reached');
  const [{ done, total }] = await unfinishedDownloads(downloads);
  expect(total - done).toBe(publishedModel()['pytorch_model.bin'].length - 30_000);

  hub.publish('lab/toy', publishedModel({ 'config.json': { model_type: 't5' } }));
  hub.sendWeights = undefined;
  hub.requests.length = 0;
  expect(readProfile(await findModel('lab/toy')).origin?.revision).toBe(revision);
  expect(hub.requests.map(({ range }) => range)).toEqual(['bytes=30000-', 'bytes=30000-']);
});

test('a server that ignores ranges still completes a cut download', async () => {
  hub.publish('lab/toy', publishedModel());
  hub.sendWeights = (response, bytes, from) => response.end(from > 0 ? bytes : bytes.subarray(0, 30_000));
  expect((await findModel('lab/toy')).has('model.safetensors')).toBe(true);
  expect(weightRanges()).toEqual([undefined, 'bytes=30000-']);
});

test.each<[string, Hub['sendWeights'], RegExp]>([
  ['other bytes', (response, bytes) => response.end(bytes.toReversed()), /arrived damaged/],
  ['too many bytes', (response, bytes) => response.end(Buffer.concat([bytes, bytes])), /more than the \d+ bytes/],
  ['too few bytes', (response, bytes) => response.end(bytes.subarray(0, 5)), /has 5 bytes, but/],
  ['a 404', (response) => response.writeHead(404).end(), /pytorch_model.bin of lab\/toy was not found/],
  ['a gate', (response) => response.writeHead(401, { 'X-Error-Code': 'GatedRepo' }).end(), /sign in/],
])('an answer with %s fails, and leaves nothing', async (_what, sendWeights, message) => {
  hub.publish('lab/toy', publishedModel());
  hub.sendWeights = sendWeights;
  await expect(findModel('lab/toy')).rejects.toThrow(message);
  expect(readdirSync(cache, { recursive: true })).toEqual(['downloads']);
});

test('cancelling leaves nothing', async () => {
  hub.publish('lab/toy', publishedModel());
  const controller = new AbortController();
  hub.sendWeights = () => controller.abort('stop');
  const download = downloadModel(downloads, { hub: hub.url, name: 'lab/toy' }, { signal: controller.signal });
  await expect(download).rejects.toBe('stop');
  expect(await downloads.names()).toEqual([]);
});
