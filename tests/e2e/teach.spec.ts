import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { checkAccessibility } from './axe.ts';
import { restorePreparation } from './preparation.ts';
import {
  button,
  importRows,
  openTeachView,
  reloadOnceSaved,
  runResult,
  sourceBox,
  startTeaching,
  test,
} from './workbench.ts';

// All sentences here are model-written.
const EXAMPLE = { en: 'My aunt lives in Okinawa.', ja: '叔母は沖縄に住んでいる。' };
const MARKED = { ...EXAMPLE, terms: [{ en: [17, 24], ja: [3, 5] }] };
const TEST_SET = [
  { en: 'I went to Okinawa.', ja: '私は沖縄に行った。', terms: [{ ja: [2, 4] }] },
  { en: 'It will rain tomorrow.', ja: '明日は雨が降るでしょう。' },
  { en: 'I like music.', ja: '私は音楽が好きです。' },
];

async function openWith(page: Page, row: object): Promise<void> {
  await restorePreparation(page);
  await page.goto('./#/corpus');
  await importRows(page, [row]);
  await openTeachView(page, 'New terms');
}

async function chooseTestSet(page: Page, content: string): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose file: Test set').click(),
  ]);
  await chooser.setFiles({ name: 'test.jsonl', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function answer(page: Page, fields: Record<string, string>, confirm: string): Promise<void> {
  for (const [language, text] of Object.entries(fields)) await page.getByLabel(`${language} term`).fill(text);
  await button(page, confirm).click();
}

function listed(page: Page): Locator {
  return page.getByRole('list', { name: 'Terms to teach' }).getByRole('listitem');
}

/** The translations before and after the run whose report is shown. */
async function tryOut(page: Page, sentence: string): Promise<string[]> {
  await sourceBox(page, 'English').fill(sentence);
  const cells = page.getByRole('region', { name: 'Try your own sentence' }).getByRole('cell');
  await expect(cells.first()).toHaveText(sentence);
  return (await cells.allInnerTexts()).slice(1);
}

test('terms are taught, corrected and removed one at a time, and the rest stay', async ({ page }) => {
  await openWith(page, { ...EXAMPLE, terms: [{ ja: [3, 5] }] });
  const taught = page
    .getByRole('table')
    .getByRole('row')
    .filter({ has: page.getByRole('cell') });

  await test.step('a source that she did not mark is inferred, and a term needs no example', async () => {
    await expect(listed(page)).toHaveText(/^Okinawa inferred → 沖縄.*1 example/, { timeout: 180_000 });
    await button(page, 'Type in a term').click();
    await answer(page, { Japanese: 'ザルツブルグ' }, 'Add term');
    await checkAccessibility(page, 'A term without a source is refused', page.getByRole('dialog'));
    await answer(page, { English: 'Salzburg' }, 'Add term');
    await expect(listed(page).first()).toHaveText(/^Salzburg → ザルツブルグ.*No example · New/);
  });

  await test.step('the report awaits her decision across a reload', async () => {
    await startTeaching(page);
    await runResult(page);
    await reloadOnceSaved(page);
    await expect((await runResult(page)).getByRole('definition').first()).toHaveText('2 of 2');
    await checkAccessibility(page, 'Report', page.getByText('so this one was inferred'));
    await button(page, 'Keep and make current').click();
    await expect(listed(page)).toHaveText([/In the model$/, /In the model$/]);
    await expect(button(page, 'Start teaching')).toBeDisabled();
  });

  await test.step('a correction replaces the translation, and the corpus does not bring the old one back', async () => {
    await openTeachView(page, 'Taught terms');
    await checkAccessibility(page, 'Taught terms', taught);
    await button(page, 'Correct ザルツブルグ').click();
    await answer(page, { Japanese: 'ザルツブルク' }, 'Teach the correction');
    await expect(button(page, /^Model/)).toContainText('Version 2', { timeout: 180_000 });
    await expect(await runResult(page)).toContainText(/Earlier terms kept1 of 1/);
    const [before, after] = await tryOut(page, 'I went to Salzburg.');
    expect(before).toContain('ザルツブルグ');
    expect(after).toContain('ザルツブルク');
    await expect(listed(page).first()).toContainText('Would replace ザルツブルク');
    await expect(button(page, 'Start teaching')).toBeDisabled();
  });

  await test.step('scores compare it with the built-in model', async () => {
    await openTeachView(page, 'Scores');
    await chooseTestSet(page, ' ');
    await expect(page.getByRole('alert')).toContainText('is empty');
    await chooseTestSet(page, TEST_SET.map((row) => JSON.stringify(row)).join('\n'));
    await page.getByLabel('Compare with').selectOption({ label: 'Built-in' });
    await button(page, 'Score the current model').click();
    const scores = page.getByRole('region', { name: 'Scores' });
    await expect(scores.getByRole('definition').first()).toHaveText('100.0% 1 of 1');
    await expect(scores.getByRole('row', { name: /^chrF/ }).getByRole('cell').nth(2)).toHaveText(/^\+\d/);
    await expect(scores).toContainText('tok:char');
    await checkAccessibility(page, 'Scores', scores);
  });

  await test.step('a removed term is gone from the model, and stays out after a reload', async () => {
    await openTeachView(page, 'Taught terms');
    await button(page, 'Remove 沖縄').click();
    await button(page, 'Remove term').click();
    await expect(taught).toHaveText([/^Salzburgザルツブルク/]);
    await reloadOnceSaved(page);
    await expect(listed(page).filter({ hasText: '沖縄' }).getByRole('checkbox')).not.toBeChecked();
    await openTeachView(page, 'Scores');
    await button(page, 'Score the current model').click();
    await expect(page.getByRole('definition').first()).toHaveText('0.0% 0 of 1');
  });
});

test('a run that does harm says so, and does not become current', async ({ page }) => {
  await openWith(page, MARKED);
  await chooseTestSet(page, TEST_SET.map((row) => JSON.stringify(row)).join('\n'));
  await expect(page.getByText('3 rows')).toBeVisible();
  await startTeaching(page, 6);
  const result = await runResult(page);
  await expect(result.getByRole('alert')).toContainText(/This version does harm.*ordinary sentences differently/);
  await expect(page.getByRole('region', { name: 'Ordinary sentences changed' }).locator('ins').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your test set' })).toContainText('p-value');
  await expect(button(page, /^Model/)).toContainText('Built-in');
  await expect(page.getByText('See that its source is right')).toBeHidden();
  await expect(result.locator('.primary')).toHaveText('Discard');
  await button(page, 'Discard').click();
  await button(page.getByRole('alertdialog'), 'Discard version').click();
  await expect(page.getByText('The new version was discarded')).toBeVisible();
  await reloadOnceSaved(page);
  await expect(page.getByText('The report appears here')).toBeVisible();
});

test('the experiment shows its first rows, goes on across screens, and exports what it has', async ({ page }) => {
  await openWith(page, MARKED);
  await openTeachView(page, 'Experiment');
  await button(page, 'Run the experiment').click();
  await page.getByRole('link', { name: 'Open the corpus' }).click();
  await page.getByRole('link', { name: /^Experiment/ }).click();
  const rows = page.getByRole('table', { name: /^Table 2/ }).getByRole('row');
  await expect(rows.nth(2)).toContainText('plain', { timeout: 180_000 });
  await button(page, 'Cancel').click();
  await expect(page.getByText('The experiment was cancelled')).toBeVisible();
  await reloadOnceSaved(page);
  await openTeachView(page, 'Experiment');
  await expect(rows.nth(1).getByRole('cell')).toHaveText(['0.0', '0.0', '0.0', '0.0', '–', '100.0', '100.0', '–']);
  await expect(page.getByRole('figure').locator('[data-method] text')).toContainText(['untuned', 'plain']);
  await checkAccessibility(page, 'Experiment', rows);

  for (const [format, line] of [
    ['Markdown', '| untuned | 0.0 (0/6) |'],
    ['CSV', 'untuned,0.0 (0/6)'],
  ]) {
    await button(page, 'Export').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: format }).click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain(line);
  }
});
