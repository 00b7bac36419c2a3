// The Models screen, against a hub on loopback.
import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { type Files, Hub, json, publishedModel, tinyModel, vocabularyWith } from '../support/hub.ts';
import { button, limitDisk, openScreen, reloadOnceSaved, sourceBox, test as base } from './workbench.ts';

const test = base.extend<{ hub: Hub }>({
  hub: async ({ page, origins }, run) => {
    const hub = await Hub.start();
    origins.push(hub.url);
    await page.goto('./#/models');
    await page.getByText('Use a mirror').click();
    await page.getByLabel('Hub address').fill(hub.url);
    await expect(page.getByText('Saved in this browser')).toBeVisible();
    await run(hub);
    hub.stop();
  },
});

/** The size of each file under these OPFS folders, by name. */
function storedSizes(page: Page, ...folders: string[]): Promise<Record<string, number>> {
  return page.evaluate(async (names) => {
    const sizes: Record<string, number> = {};
    async function visit(folder: FileSystemDirectoryHandle): Promise<void> {
      for await (const entry of folder.values()) {
        if (entry.kind === 'file') sizes[entry.name] = (await entry.getFile()).size;
        else await visit(entry);
      }
    }
    const root = await navigator.storage.getDirectory();
    for (const name of names) await visit(await root.getDirectoryHandle(name, { create: true }));
    return sizes;
  }, folders);
}

const weightsStored = (page: Page) =>
  expect.poll(async () => (await storedSizes(page, 'downloads'))['pytorch_model.bin']);
const modelRows = (page: Page) => page.getByRole('region', { name: 'Your models' }).locator('tbody tr');
const footer = (page: Page) => page.getByRole('contentinfo');

async function downloadByName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Any other Marian model').fill(name);
  await button(page, 'Download').click();
}

async function choose(page: Page, trigger: string, files: Parameters<Locator['setInputFiles']>[0]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, trigger).click()]);
  await chooser.setFiles(files);
}

function importZip(page: Page, name: string, files: Files): Promise<void> {
  return choose(page, 'Import a zip', { name, mimeType: 'application/zip', buffer: Buffer.from(zipSync(files)) });
}

async function saved(page: Page, trigger: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFile(await download.path());
}

async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test('a download outlasts a cut connection and a reload, and the model translates', async ({ page, hub }) => {
  const name = 'staka/fugumt-en-ja';
  const revision = hub.publish(name, publishedModel());
  hub.stallWeightsAt(20_000);
  expect(hub.requests).toEqual([]);
  await button(page, `Download ${name}`).click();
  await weightsStored(page).toBe(20_000);
  await expect(page.getByRole('region', { name: `Adding ${name}` })).toContainText(/\d+ kB of \d+ kB/);

  hub.stallWeightsAt(50_000);
  hub.cutConnections();
  await weightsStored(page).toBe(50_000);

  hub.sendWeights = (response) => response.destroy();
  await reloadOnceSaved(page);
  await button(page, 'Resume').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expectAccessible(page);

  hub.sendWeights = undefined;
  hub.publish(name, {});
  await button(page, 'Resume').click();
  await expect(page.getByText(`${name} is now the current model.`)).toBeVisible();
  const ranges = hub.requests.filter(({ path }) => path.startsWith('/store/')).map(({ range }) => range);
  expect([...new Set(ranges)]).toEqual([undefined, 'bytes=20000-', 'bytes=50000-']);
  expect(await storedSizes(page, 'downloads')).toEqual({});
  await expect(modelRows(page).last()).toContainText(`Apache 2.0 · revision ${revision.slice(0, 7)}`);
  await expect(footer(page)).toContainText(`${name}. Licence: Apache 2.0. Model card`);

  hub.requests.length = 0;
  await reloadOnceSaved(page);
  await openScreen(page, 'Translate');
  await sourceBox(page, 'English').fill('The cat sees a fish.');
  await expect(page.getByRole('main').locator('[lang=ja]').first()).toContainText('猫は');
  expect(hub.requests).toEqual([]);
});

test('each failure names its cause, and leaves nothing stored', async ({ page, hub }) => {
  async function expectNothingStored(): Promise<void> {
    expect(await storedSizes(page, 'downloads', 'model-files')).toEqual({});
    await expect(modelRows(page)).toHaveCount(1);
  }
  async function expectFailure(name: string, files: Files | undefined, message: string): Promise<void> {
    if (files) hub.publish(name, files);
    await downloadByName(page, name);
    await expect(page.getByRole('alert').filter({ hasText: name })).toContainText(message);
    await expectNothingStored();
  }
  const foreign = await readFile(new URL('../fixtures/containers/legacy-foreign.bin', import.meta.url));
  await expectFailure('lab/none', undefined, 'lab/none was not found');
  await expectFailure('lab/t5', publishedModel({ 'config.json': { model_type: 't5' } }), 'This is a "t5" model');
  const onnx = publishedModel({ 'pytorch_model.bin': null, 'onnx/encoder_model.onnx': json(0) });
  await expectFailure('lab/onnx', onnx, 'has ONNX weights only');
  await expectFailure('lab/pickle', publishedModel({ 'pytorch_model.bin': foreign }), 'it names fractions.Fraction');
  hub.sendWeights = (response) => response.writeHead(404).end();
  await expectFailure('lab/gone', publishedModel(), 'answered 404');
  hub.sendWeights = (response, bytes) => response.end(bytes.toReversed());
  await expectFailure('lab/damaged', publishedModel(), 'arrived damaged');

  hub.stallWeightsAt(20_000);
  await downloadByName(page, 'lab/damaged');
  await weightsStored(page).toBe(20_000);
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expectNothingStored();

  hub.sendWeights = undefined;
  await limitDisk(page, 5_000_000);
  await expectFailure('lab/large', publishedModel({ 'pytorch_model.bin': new Uint8Array(2e7) }), 'The disk is full');
});

test('models from a folder and a zip are compared, exported and deleted', async ({ page }) => {
  await page.goto('./#/corpus');
  await button(page, 'Load sample rows').click();
  await openScreen(page, 'Models');
  await choose(page, 'Import a folder', 'tests/fixtures/tiny-marian');
  await expect(footer(page)).toContainText('tiny-marian. Its files name no licence.');

  const embedding = Array.from({ length: 24 }, () => 0.1);
  const term = {
    language: 'ja',
    target: 'ネコ',
    sources: [{ language: 'en', text: 'feline', embedding }],
    examples: [],
  };
  const history = [
    { job: 'teach', date: '2025-01-01', settings: { method: 'guarded' }, data: {}, scores: { chrf: 40.5 } },
  ];
  const terms = json({ version: 1, terms: [{ ...term, piece: { embedding, bias: 0 } }] });
  await importZip(page, 'desk.zip', tinyModel({ 'terms.json': terms, 'yakugo.json': { history } }));
  const [builtIn, , desk] = [0, 1, 2].map((index) => modelRows(page).nth(index));
  await expect(desk).toContainText(/chrF 40\.5.*kB shared.*Current/);

  await button(page, 'Compare').click();
  const comparison = page.getByRole('region', { name: 'Compare two models' });
  await comparison.getByLabel('First').selectOption({ label: 'tiny-marian' });
  await sourceBox(page, 'English').fill('The cat sees a fish.');
  await expect(comparison.getByRole('row')).toHaveText([/tiny-marian.*desk/, /fish\.(猫は.+)\1Same/]);
  await expect(comparison).toContainText('Terms only in deskfeline → ネコ');
  await expectAccessible(page);

  await button(desk, 'Export').click();
  const zip = unzipSync(await saved(page, page.getByRole('menuitem', { name: 'Model, as a zip' })));
  for (const file of ['vocab.json', 'README.md']) expect(Buffer.from(zip[file]).toString()).toContain('feline');

  await button(builtIn, 'Export').click();
  await page.getByRole('menuitem', { name: 'Training examples…' }).click();
  const lines = (await saved(page, button(page.getByRole('dialog'), 'Export'))).toString().trim().split('\n');
  await expect(page.getByText(`Exported ${lines.length} examples. Left out 1 row`)).toBeVisible();
  expect(JSON.parse(lines[0])).toMatchObject({
    source_tokens: expect.arrayContaining(['<EN2JA>']),
    labels: expect.arrayContaining([-100]),
  });

  await button(desk, 'Delete desk').click();
  await button(page.getByRole('alertdialog'), 'Delete version').click();
  await expect(modelRows(page)).toHaveCount(2);
  await expect(footer(page)).toContainText('CC BY-SA 4.0');
});

test('a model is asked for the languages that its files leave open, and for its target', async ({ page }) => {
  await page.goto('./#/models');
  const vocabulary = vocabularyWith(['>>jpn<<', '>>cmn_Hans<<']);
  await importZip(page, 'many.zip', publishedModel({ 'tokenizer_config.json': null, 'vocab.json': vocabulary }));
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Into')).toHaveValue('Japanese and Chinese');
  await dialog.getByLabel('From').fill('Elvish');
  await button(dialog, 'Add model').click();
  await dialog.getByLabel('From').fill('English');
  await button(dialog, 'Add model').click();
  await expect(modelRows(page).last()).toContainText('English → Japanese and Chinese');

  await page.getByRole('banner').getByLabel('Into').selectOption({ label: 'Chinese' });
  await openScreen(page, 'Translate');
  await sourceBox(page, 'English').fill('tea');
  await expect(page.getByRole('main').locator('[lang=zh]').first()).toBeVisible();
});
