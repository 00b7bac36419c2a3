import { expect, type Page } from '@playwright/test';
import {
  button,
  confirmImport,
  editor,
  exportRows,
  importFile,
  importRows,
  limitDisk,
  openScreen,
  output,
  press,
  reloadOnceSaved,
  sourceBox,
  startTeaching,
  test,
  typeInto,
} from './workbench.ts';

function storedFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const names: string[] = [];
    for await (const name of (
      await (await navigator.storage.getDirectory()).getDirectoryHandle('model-files')
    ).keys()) {
      names.push(name);
    }
    return names;
  });
}

test('a version shares files with its parent, and outlives both it and the built-in model', async ({
  page,
  context,
}) => {
  await page.goto('./#/corpus');
  await button(page, 'Load sample rows').click();
  const counts: number[] = [];
  for (const name of ['Version 1', 'Version 2']) {
    await startTeaching(page, 1);
    await button(page, 'Keep and make current').click();
    await expect(page.getByText(`Starts from the current model: ${name}`)).toBeVisible();
    counts.push((await storedFiles(page)).length);
  }
  // Only the weights and yakugo.json differ.
  expect(counts[1]).toBe(counts[0] + 2);

  await openScreen(page, 'Translate');
  await sourceBox(page, 'English').fill('It will rain tomorrow.');
  const translation = await output(page, 'From English').innerText();

  await button(page, /^Model/).click();
  await button(page, /^Rename Version 2/).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Travel desk');
  await press(page, 'Enter');
  await button(page, /^Delete Version 1/).click();
  await button(page.getByRole('alertdialog'), 'Delete version').click();
  await expect.poll(() => storedFiles(page)).toHaveLength(counts[0]);

  await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('model-files');
    await folder.getFileHandle('left-by-a-closed-tab', { create: true });
  });
  await context.route('**/models/starter/*', (route) => route.fulfill({ status: 404 }));
  await reloadOnceSaved(page);
  await expect(button(page, /^Model/)).toContainText('Travel desk');
  await expect(output(page, 'From English')).toHaveText(translation);
  await expect.poll(() => storedFiles(page)).toHaveLength(counts[0]);
});

test('a model that does not fit on the disk is reported, and leaves nothing behind', async ({ page }) => {
  await page.goto('./#/corpus');
  await button(page, 'Load sample rows').click();
  await limitDisk(page, 5_000_000);
  await startTeaching(page, 1);
  await expect(page.getByRole('alert').filter({ hasText: 'The disk is full' })).toBeVisible();
  expect(await storedFiles(page)).toEqual([]);
  await button(page, /^Model/).click();
  await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(1);
});

test('an import that does not fit on the disk adds nothing, and goes in once there is room', async ({ page }) => {
  await page.goto('icon.svg');
  const makeRoom = await limitDisk(page, 200_000);
  await page.goto('./#/corpus');
  const lines = Array.from({ length: 4500 }, () => `${crypto.randomUUID()}\t長い。`);
  await importFile(page, 'long.tsv', `en\tja\n${lines.join('\n')}`);
  await button(page, 'Add to corpus').click();
  await expect(page.getByRole('alert').filter({ hasText: 'The disk is full' })).toBeVisible();
  await makeRoom();
  await confirmImport(page);
  await reloadOnceSaved(page);
  await expect(page.getByText('4,500 rows, 0 marked')).toBeVisible();
});

test('an edit that does not fit on the disk can be exported, and is saved once there is room', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-write']);
  await page.goto('icon.svg');
  const makeRoom = await limitDisk(page, 100_000);
  await page.goto('./#/corpus');
  await button(page, 'Add row').click();
  const en = Array.from({ length: 4000 }, () => crypto.randomUUID()).join(' ');
  await page.evaluate((text) => navigator.clipboard.writeText(text), en);
  await editor(page, 'English').focus();
  await press(page, 'ControlOrMeta+V');
  const alert = page.getByRole('alert').filter({ hasText: 'The disk is full' });
  await expect(alert).toBeVisible();
  expect(await exportRows(page)).toEqual([{ en }]);
  await makeRoom();
  await button(alert, 'Try again').click();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await reloadOnceSaved(page);
  expect(await exportRows(page)).toEqual([{ en }]);
});

test('two tabs see each other’s edits, and keep both of two that cross', async ({ page, context }) => {
  await page.goto('./#/corpus');
  await importRows(page, [{ en: 'Cat', ja: '猫' }]);
  const other = await context.newPage();
  await context.clock.install();
  await other.goto('./#/corpus');
  await typeInto(page, 'English', 'A ');
  await expect(other.getByRole('option')).toContainText('A Cat');

  // With the clock stopped, neither edit is saved until this tab is hidden.
  await editor(other, 'Japanese').focus();
  await context.clock.pauseAt(Date.now() + 60_000);
  await other.keyboard.insertText('黒');
  await typeInto(page, 'Japanese', '白');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  for (const tab of [page, other]) {
    await expect(tab.getByRole('option')).toHaveText([/白猫/, /黒猫/]);
    await expect(tab.getByText('Both versions are kept')).toBeVisible();
  }

  await test.step('a tab with an unsaved edit asks before it closes, and saves it meanwhile', async () => {
    await typeInto(page, 'English', 'Small ');
    const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe('beforeunload');
    await question.dismiss();
    await expect(other.getByRole('option').first()).toContainText('Small');
  });
});

test('a database from a newer release is refused and left untouched', async ({ page }) => {
  await page.goto('icon.svg');
  const openNewer = () =>
    page.evaluate(async () => {
      const request = indexedDB.open('yakugo', 999);
      request.onupgradeneeded = () => request.result.createObjectStore('future');
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
      return [...request.result.objectStoreNames];
    });
  await openNewer();
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('saved by a newer version');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'yakugo', version: 999 }]);
  expect(await openNewer()).toEqual(['future']);
});

test('an engine that fails to load says so, and starts on the next try', async ({ page, context }) => {
  await context.route('**/assets/engine-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('The translation engine stopped');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await sourceBox(page, 'English').fill('It will rain tomorrow.');
  await expect(output(page, 'From English')).toContainText('雨');
  await expect(button(page, /^Device/)).toHaveText('Device CPU');
});
