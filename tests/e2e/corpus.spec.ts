import { expect } from '@playwright/test';
import { button, editor, exportRows, importFile, importRows, press, select, test } from './workbench.ts';

test.beforeEach(({ page }) => page.goto('./#/corpus'));

test('import names the lines that it refuses, keeps the rest as text, and takes a dropped file', async ({ page }) => {
  const markup = { en: '<img src=x onerror=alert(1)> A cat.', ja: '猫だ。' };
  await importFile(page, 'mixed.jsonl', `${JSON.stringify(markup)}\n{"en": "cut short\n`);
  await expect(page.getByText('1 row added in English and Japanese')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: /^Line/ })).toHaveText([/^Line 2: /]);
  await expect(page.getByRole('option')).toContainText(markup.en);

  await importFile(page, 'nothing.tsv', '');
  await expect(page.getByRole('alert').filter({ hasText: 'nothing.tsv is empty' })).toBeVisible();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['de\tja\r\nEin Hund.\t犬だ。\r\n'], 'dropped.tsv'));
    return transfer;
  });
  await page.getByRole('listbox').dispatchEvent('drop', { dataTransfer });
  await expect(editor(page, 'German')).toBeAttached();
  expect(await exportRows(page)).toEqual([markup, { de: 'Ein Hund.', ja: '犬だ。' }]);
});

test('a long corpus is searched and walked by keyboard, and a deleted row comes back in its place', async ({
  page,
}) => {
  const rows = Array.from({ length: 2000 }, (_, index) => ({ en: `Room ${index + 1}.`, ja: `${index + 1}号室。` }));
  await importRows(page, rows);
  await expect(page.getByText('2,000 rows, 0 marked')).toBeVisible();
  expect(await page.getByRole('option').count()).toBeLessThan(50);

  const selected = page.getByRole('option', { selected: true });
  await page.getByRole('listbox').focus();
  await press(page, 'End');
  await press(page, 'ArrowUp');
  await expect(selected).toContainText('Room 1999.');
  await press(page, 'Delete');
  await expect(selected).toContainText('Room 2000.');
  await button(page, 'Undo').click();
  await expect(selected).toContainText('Room 1999.');

  await page.getByRole('searchbox').fill('ｒｏｏｍ 777');
  await expect(page.getByRole('option')).toHaveText([/Room 777\./]);
  await page.reload();
  expect(await exportRows(page)).toEqual(rows);
});

test('emoji, rare kanji and mixed line endings never shift a mark', async ({ page }) => {
  const en = '😀 Mr Yoshida came.';
  await importRows(page, [{ en, ja: '😀朝\r\n昼\n🍣と𠮷田さん' }]);
  const marked = page.getByRole('option').locator('mark');

  await select(page, 'Japanese', 7, 2);
  await press(page, 'Enter');
  await select(page, 'English', 5, 8);
  await press(page, 'Enter');
  await expect(marked).toHaveText(['Yoshida', '𠮷田']);
  expect(await exportRows(page)).toEqual([
    { en, ja: '😀朝\r\n昼\n🍣と𠮷田さん', terms: [{ en: [5, 12], ja: [8, 10] }] },
  ]);

  await select(page, 'Japanese', 1, 1);
  await page.keyboard.insertText('𩸽🎉の日');
  await select(page, 'English', 0, 2);
  await press(page, 'Backspace');
  await expect(marked).toHaveText(['Yoshida', '𠮷田']);
  expect(await exportRows(page)).toEqual([
    { en: 'Mr Yoshida came.', ja: '😀𩸽🎉の日\r\n昼\n🍣と𠮷田さん', terms: [{ en: [3, 10], ja: [11, 13] }] },
  ]);

  await select(page, 'Japanese', 10, 2);
  await press(page, 'Backspace');
  await expect(marked).toHaveCount(0);
});

test('an input method composes in the editor without disturbing a mark', async ({ page }) => {
  await importRows(page, [{ en: 'Okinawa', ja: '沖縄へ', terms: [{ ja: [0, 2] }] }]);
  await select(page, 'Japanese', 0, 0);
  const browser = await page.context().newCDPSession(page);
  for (const text of ['な', 'なつ', 'なつの']) {
    await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await browser.send('Input.insertText', { text: '夏の' });
  expect(await exportRows(page)).toEqual([{ en: 'Okinawa', ja: '夏の沖縄へ', terms: [{ ja: [2, 4] }] }]);
});
