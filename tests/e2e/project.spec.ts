import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { checkAccessibility } from './axe.ts';
import {
  chooseProject,
  exportProject,
  openProjectDialog,
  projectDialog,
  projectIn,
  restoreFirstFormat,
  SAMPLE,
} from './project.ts';
import { button, importRows, limitDisk, openScreen, output, runResult, sourceBox, test } from './workbench.ts';

const sample = await readFile(SAMPLE);

/** An import gives each corpus a new id. */
async function workIn(bytes: Uint8Array) {
  const { corpora, settings, ...rest } = await projectIn(bytes);
  const corpusId = corpora.findIndex(({ id }) => id === settings.corpusId);
  return { ...rest, corpora: corpora.map(({ name, rows }) => ({ name, rows })), settings: { ...settings, corpusId } };
}

async function expectSampleShown(page: Page): Promise<void> {
  await expect(sourceBox(page, 'English')).toHaveValue('The dog sees a koi.');
  await expect(output(page, /^From English/).first()).toContainText('錦鯉');
  await openScreen(page, 'Teach');
  await expect(await runResult(page)).toContainText('錦鯉');
  await expect(page.getByText('held-out.tsv').first()).toBeVisible();
  await openScreen(page, 'Train');
  await expect(page.getByRole('table', { name: 'Scores on the development rows' })).toBeVisible();
}

test('a browser that holds format 1 opens whole, and exports its terms without their model', async ({ page }) => {
  await restoreFirstFormat(page);
  await page.goto('./');
  await expectSampleShown(page);
  const dialog = await openProjectDialog(page);
  expect(await workIn(await exportProject(page))).toEqual(await workIn(sample));
  await checkAccessibility(page, 'Project and storage', dialog.getByText('has not agreed to keep your work'));

  await dialog.getByRole('checkbox', { name: /錦鯉/ }).uncheck();
  const { versions, terms } = await projectIn(await exportProject(page));
  expect(versions.map(({ name }) => name)).toEqual(['tiny-marian']);
  expect(terms).toMatchObject([{ target: '錦鯉', sources: [{ language: 'en', text: 'koi' }] }]);
});

test('a project file of format 1 imports whole and only once, and a newer or damaged one not at all', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await page.goto('./');
  const dialog = await openProjectDialog(page);
  const members = unzipSync(sample);
  await chooseProject(
    page,
    Buffer.from(zipSync({ ...members, 'yakugo-project.json': Buffer.from('{"version":2}') }, { level: 0 })),
  );
  await expect(dialog.getByRole('alert')).toContainText('desk.yakugo was written by a newer version');
  const last = Object.values(members).at(-1)!;
  last[0]++;
  await chooseProject(page, Buffer.from(zipSync(members, { level: 0 })));
  await expect(dialog.getByRole('alert')).toContainText('desk.yakugo is damaged');

  await chooseProject(page, sample);
  await expect(dialog).toContainText('Added 2 corpora (223 rows), 2 model versions, 5 reports and test files');
  await expect(dialog).toContainText('The browser has agreed to keep your work');
  await chooseProject(page, sample);
  await expect(dialog).toContainText('Nothing in this file is new here');
  expect(await workIn(await exportProject(page))).toEqual(await workIn(sample));
  await button(dialog, 'Close').click();
  await expectSampleShown(page);
});

test('on a full disk, unsaved work is exported, a project adds nothing, and clearing makes room', async ({ page }) => {
  await page.goto('icon.svg');
  await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('cache', { create: true });
    const file = await (await folder.getFileHandle('prepared', { create: true })).createWritable();
    await file.write(new Uint8Array(3_000_000));
    await file.close();
  });
  await limitDisk(page, 3_150_000);
  await page.goto('./#/corpus');
  await importRows(page, [{ en: 'Mine', ja: '私の' }]);
  await page.getByRole('radio', { name: 'Articles' }).check();
  const article = Array.from({ length: 7000 }, () => crypto.randomUUID()).join(' ');
  await page.getByRole('textbox').first().fill(article);
  await button(page.getByRole('alert'), 'Export or free space').click();
  const dialog = projectDialog(page);
  const rescued = await projectIn(await exportProject(page));
  expect(rescued.corpora[0].rows).toEqual([{ texts: { en: 'Mine', ja: '私の' }, terms: [] }]);
  expect(rescued.settings.articles).toMatchObject([{ text: article }, {}]);
  await chooseProject(page, sample);
  await expect(dialog.getByRole('alert')).toContainText('The disk is full');
  expect(await projectIn(await exportProject(page))).toEqual(rescued);

  await button(dialog, 'Clear').click();
  await button(page.getByRole('alertdialog'), 'Clear').click();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await chooseProject(page, sample);
  await expect(dialog).toContainText('Added 2 corpora');
  const { corpora, settings } = await projectIn(await exportProject(page));
  expect(corpora.map(({ name, rows }) => [name, rows.length])).toEqual([
    [undefined, 1],
    ['desk', 220],
    ['Pets 🐈', 3],
  ]);
  expect(settings.articles).toEqual(rescued.settings.articles);
});
