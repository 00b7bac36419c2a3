import { expect, type Page } from '@playwright/test';
import { button, editor, exportRows, importRows, press, reloadOnceSaved, select, test, typeInto } from './workbench.ts';

test.beforeEach(({ page }) => page.goto('./#/corpus'));

async function choose(page: Page, menu: string | RegExp, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole('menu').getByText(item).click();
}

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
  await reloadOnceSaved(page);
  expect(await exportRows(page)).toEqual(rows);
});

test('emoji, rare kanji, combining marks, full-width forms and mixed line endings never shift a mark', async ({
  page,
}) => {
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
  await press(page, 'ControlOrMeta+Z');
  await expect(marked).toHaveText(['Yoshida', '𠮷田']);

  // The caret steps over a kana with its voicing mark, and a kanji with its variation selector, as one character.
  const ja = 'か\u3099ＡＢ葛\u{E0100}飾へ';
  await button(page, 'Add row').click();
  await typeInto(page, 'Japanese', ja);
  await select(page, 'Japanese', 3, 2);
  await press(page, 'Enter');
  expect((await exportRows(page))[1]).toEqual({ ja, terms: [{ ja: [4, 7] }] });
});

test('an input method composes in the editor, and its keys are no shortcuts', async ({ page }) => {
  const second = { en: 'Naha', ja: '那覇' };
  await importRows(page, [{ en: 'Okinawa', ja: '沖縄へ', terms: [{ en: [0, 7], ja: [0, 2] }] }, second]);
  await select(page, 'Japanese', 0, 0);
  const browser = await page.context().newCDPSession(page);
  for (const text of ['な', 'なつ', 'なつの']) {
    await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  for (const [key, modifiers] of [
    ['Enter', 0],
    ['ArrowDown', 1],
  ] as const) {
    await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, modifiers });
  }
  await browser.send('Input.insertText', { text: '夏の' });
  expect(await exportRows(page)).toEqual([
    { en: 'Okinawa', ja: '夏の沖縄へ', terms: [{ en: [0, 7], ja: [2, 4] }] },
    second,
  ]);
});

test('twenty rows are marked by keyboard alone, and undone across rows', async ({ page }) => {
  const rows = Array.from({ length: 20 }, (_, index) => ({ ja: `の${'村'.repeat(1 + (index % 3))}へ${index}回。` }));
  await importRows(page, rows);
  await expect(editor(page, 'Japanese')).toBeAttached();
  while (!(await page.getByRole('listbox').evaluate((list) => list === document.activeElement)))
    await press(page, 'Tab');
  await press(page, 'Enter');
  for (const index of rows.keys()) {
    await press(page, 'ArrowRight');
    await press(page, 'Shift+ArrowRight', 1 + (index % 3));
    await press(page, 'Enter');
    await press(page, index % 2 ? 'Alt+ArrowDown' : 'Enter');
  }
  await expect(page.getByText('20 rows, 20 marked')).toBeVisible();

  await press(page, 'ControlOrMeta+Z', 3);
  await expect(page.getByText('20 rows, 17 marked')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Row 18' })).toBeVisible();
  await press(page, 'ControlOrMeta+Shift+Z', 3);
  await expect(page.getByText('20 rows, 20 marked')).toBeVisible();
  await press(page, 'ControlOrMeta+/');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toContainText('Accept the proposed source');
  await reloadOnceSaved(page);
  expect(await exportRows(page)).toEqual(rows.map((row, index) => ({ ...row, terms: [{ ja: [1, 2 + (index % 3)] }] })));
});

test('a proposed source is rejected or accepted by key, and the term is marked everywhere', async ({ page }) => {
  await importRows(page, [
    { en: 'Okinawa is warm.', ja: '沖縄は暖かい。', terms: [{ en: [0, 7], ja: [0, 2] }] },
    { en: 'I like Okinawa.', ja: '沖縄が好きです。' },
    { en: 'We went to Okinawa.', ja: '沖縄に行きました。' },
    { en: 'It rained in Okinawa.', ja: '昨日、沖縄で雨が降った。' },
  ]);
  const losses = page.getByRole('list', { name: 'Tokens and loss mask' }).locator('[data-loss]');
  const lossOf = async (token: string) => Number(await losses.filter({ hasText: token }).getAttribute('data-loss'));
  expect(await lossOf('沖')).toBeGreaterThan(2 + (await lossOf('</s>')));

  const proposal = page.getByRole('status', { name: 'Proposed source' });
  for (const key of ['Escape', 'ControlOrMeta+Enter']) {
    await press(page, 'Alt+ArrowDown');
    await select(page, 'Japanese', 0, 2);
    await press(page, 'Enter');
    await expect(proposal).toContainText('Okinawa');
    await press(page, key);
    await expect(proposal).toBeEmpty();
  }
  const marks = page.getByRole('option').locator('mark');
  await expect(marks).toHaveText(['Okinawa', '沖縄', '沖縄', 'Okinawa', '沖縄']);
  await press(page, 'ControlOrMeta+Shift+Enter');
  await expect(marks).toHaveCount(8);
  await page.getByRole('radio', { name: 'Terms' }).check();
  await expect(page.getByRole('row', { name: /^沖縄/ }).getByRole('cell')).toContainText([
    'Okinawa',
    '4',
    '沖縄は暖かい',
  ]);
  await button(page, 'Unmark').click();
  await expect(page.getByText('4 rows, 0 marked')).toBeVisible();
  await press(page, 'ControlOrMeta+Z', 2);
  await expect(page.getByText('4 rows, 3 marked')).toBeVisible();
});

test('rows are filtered, and each corpus keeps its own', async ({ page }) => {
  const usual = ['One', 'Two', 'Six'].map((word) => ({ en: `${word} cats sleep.`, ja: '猫が寝ている。' }));
  await importRows(page, [...usual, { en: 'No.', ja: '長い'.repeat(30) }, { en: 'Alone.' }]);
  await expect(page.getByText('Japanese in 4 rows, 80%')).toBeVisible();
  await choose(page, 'All rows', 'Missing Japanese (1)');
  await expect(page.getByRole('option')).toHaveText([/Alone/]);
  await choose(page, /^Missing/, 'Suspicious length');
  await expect(page.getByRole('option')).toHaveText([/No\./]);

  await choose(page, /^Corpus:/, 'New corpus');
  await page.keyboard.type('Patents\n');
  await button(page, 'Load sample rows').click();
  await choose(page, /^Corpus:/, 'Rename');
  await page.keyboard.type('Travel\n');
  await expect(button(page, 'Corpus: Travel')).toBeVisible();
  await choose(page, /^Corpus:/, 'My corpus');
  await expect(page.getByRole('option')).toHaveCount(5);
  await choose(page, /^Corpus:/, 'Travel');
  await expect(page.getByRole('option')).toHaveCount(4);
  await reloadOnceSaved(page);
  await choose(page, 'Corpus: Travel', 'Delete');
  await button(page.getByRole('alertdialog'), 'Delete corpus').click();
  await expect(page.getByRole('option')).toHaveCount(5);
  await button(page, 'Corpus: My corpus').click();
  await expect(page.getByRole('menuitemradio')).toHaveText(['My corpus']);
});
