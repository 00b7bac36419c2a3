import type { Locator } from '@playwright/test';
import { checkAccessibility } from './axe.ts';
import { button, editor, openScreen, output, press, runResult, startTeaching, test } from './workbench.ts';

test('axe finds no violation on any screen, in either theme', async ({ page }) => {
  const check = (state: string, ready: Locator) => checkAccessibility(page, state, ready);

  await page.goto('./');
  const example = button(page, /^It will rain/);
  await check('Translate, empty', example);
  await example.click();
  await check('Translate', output(page, 'From English'));
  await button(page, 'Open in Attention').click();
  await page.getByRole('application').focus();
  await check('Attention', page.getByRole('application'));

  await openScreen(page, 'Corpus');
  await check('Corpus, empty', button(page, 'Load sample rows'));
  await button(page, 'Load sample rows').click();
  await editor(page, 'Japanese').focus();
  await check('Corpus', page.getByRole('list', { name: 'Tokens and loss mask' }));

  await startTeaching(page, 100_000);
  await check('Teach, running', page.getByRole('figure'));
  await button(page, 'Cancel').click();
  await startTeaching(page, 1);
  await check('Teach, finished', await runResult(page));

  await openScreen(page, 'Train');
  await check('Train', button(page, 'Start training'));
  await openScreen(page, 'Models');
  await check('Models screen', button(page, 'Make current'));
  await button(page, 'Project and storage').click();
  await check('Project', page.getByRole('dialog'));
  await press(page, 'Escape');
  await button(page, 'Settings').click();
  await check('Settings', page.getByRole('dialog'));
  await press(page, 'Escape');
  await button(page, /^Device/).click();
  await check('Devices', page.getByRole('dialog'));
  await press(page, 'Escape');
  await page.goto('./#/benchmark');
  await check('Benchmark', button(page, 'Measure'));
  await button(page, /^Model/).click();
  await check('Models', page.getByRole('dialog'));
  await button(page, /^Delete Version/).click();
  await check('Deleting a model', page.getByRole('alertdialog'));
});
