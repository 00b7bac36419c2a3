import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { sampleCorpus } from '../../src/core/training/sample-corpus.ts';
import { checkAccessibility } from './axe.ts';
import { button, importRows, openScreen, output, reloadOnceSaved, sourceBox, test } from './workbench.ts';

test('a run is paused, resumed after a reload and used, and mixes are compared', async ({ page }) => {
  await page.goto('./#/corpus');
  await importRows(
    page,
    sampleCorpus(220).map(({ texts }) => texts),
  );
  await openScreen(page, 'Train');
  await expect(page.getByRole('row', { name: /^tagged-overlap/ })).toContainText(
    '<ENZH2JA>en<CONCAT>zh<EN2JA>en<ZH2JA>zh660',
  );
  await page.getByLabel('Length').selectOption('Epochs');
  await page.getByRole('spinbutton', { name: 'Epochs' }).fill('1');
  await page.getByText('More settings').click();
  await page.getByLabel('Most tokens an example').fill('2');
  await button(page, 'Start training').click();
  await expect(page.getByRole('alert')).toContainText('every example has more than 2 tokens');
  await page.getByLabel('Most tokens an example').fill('');
  await checkAccessibility(page, 'Train', page.getByRole('figure'));

  await button(page, 'Start training').click();
  const losses = page.getByRole('figure', { name: /^Loss by step. Latest: Training/ });
  await losses.waitFor();
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeVisible();
  const paused = await losses.getAttribute('aria-label');
  await reloadOnceSaved(page);
  await expect(page.getByRole('link', { name: 'Training paused' })).toBeVisible();
  await expect(losses).toHaveAttribute('aria-label', paused!);
  await button(page, 'Resume').click();
  await expect(page.getByRole('table', { name: 'Scores on the development rows' })).toContainText('English + Chinese');

  await page.getByRole('radio', { name: 'Compare mixes' }).check();
  for (const mix of [/^pseudo/, /^null/, /^many-to-one/, /^tagged Each/])
    await page.getByRole('checkbox', { name: mix }).uncheck();
  await page.getByRole('spinbutton', { name: 'Epochs' }).fill('1');
  await page.getByText('More settings').click();
  await page.getByLabel('Optimiser').selectOption('Adam');
  await button(page, 'Start experiment').click();
  await button(page, 'Export').click({ timeout: 120_000 });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'Tables as CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^tagged-overlap,\d+(,\d+\.\d\d( [†‡])?){6}\r$/m);

  await page.getByRole('radio', { name: 'A model', exact: true }).check();
  await button(page, 'Translate with it').click();
  await expect(button(page, /^Model/)).toContainText('tiny, tagged-overlap');
  await sourceBox(page, 'English').fill('My sister bought a map at home.');
  await expect(output(page, /^From English/).first()).toContainText(/[はでを。]/);
});
