import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { button, confirmImport, editor, exportRows, importFile, importRows, press, test } from './workbench.ts';

test.beforeEach(({ page }) => page.goto('./#/corpus'));

test('import names the lines that it passes over, keeps text as text, and takes a drop or a paste', async ({
  page,
}) => {
  const markup = { en: '<img src=x onerror=alert(1)> A cat.', ja: '猫だ。' };
  await importFile(page, 'mixed.jsonl', `${JSON.stringify(markup)}\n{"en": "cut short\n${JSON.stringify(markup)}\n`);
  await expect(button(page, 'Add to corpus')).toBeFocused();
  await press(page, 'Enter');
  const report = page.getByRole('status').filter({ hasText: '1 row added' });
  await expect(report).toContainText('1 duplicate: line 3');
  await expect(report.getByRole('listitem')).toHaveText([/^Line 2: /]);
  await expect(page.getByRole('option')).toContainText(markup.en);

  await importFile(page, 'nothing.tsv', '');
  await expect(page.getByRole('alert').filter({ hasText: 'nothing.tsv is empty' })).toBeVisible();
  await expect(button(page, 'Add to corpus')).toBeDisabled();
  await button(page, 'Cancel').click();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['de\tja\r\nEin Hund.\t犬だ。\r\n'], 'dropped.tsv'));
    return transfer;
  });
  await page.getByRole('listbox').dispatchEvent('drop', { dataTransfer });
  await confirmImport(page);
  await expect(editor(page, 'German')).toBeAttached();

  await page.getByRole('listbox').focus();
  await page.getByRole('listbox').evaluate((list) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'zh\tja\n是猫。\t猫だ。\n');
    list.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.getByRole('dialog')).toContainText('1 row of the corpus will be given another language');
  await confirmImport(page);
  expect(await exportRows(page)).toEqual([
    { ...markup, zh: '是猫。' },
    { de: 'Ein Hund.', ja: '犬だ。' },
  ]);
  await button(page, 'Undo').click();
  expect((await exportRows(page))[0]).toEqual(markup);
});

test('the preview’s encoding and languages can be corrected', async ({ page }) => {
  // 沖縄 in Shift_JIS, which is too little to tell the encoding by.
  await importFile(page, 'bare.tsv', Buffer.from('Okinawa\t\x89\xab\x93\xea\n', 'latin1'));
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Encoding').selectOption({ label: 'Shift_JIS' });
  await expect(dialog).toContainText('沖縄');
  await expect(button(page, 'Add to corpus')).toBeDisabled();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await dialog.getByLabel('Language of Column 1').selectOption('en');
  await dialog.getByLabel('Language of Column 2').selectOption('ja');
  await confirmImport(page);
  expect(await exportRows(page)).toEqual([{ en: 'Okinawa', ja: '沖縄' }]);
});

test('a glossary marks the corpus, and what is exported reads back as the same rows', async ({ page }) => {
  await importRows(page, [{ en: '=Okinawa is warm.', ja: '沖縄は暖かい。' }]);
  await importFile(page, 'glossary.csv', 'English,Japanese\nOkinawa,沖縄\nNaha,那覇\n');
  await confirmImport(page);
  expect(await exportRows(page)).toEqual([
    { en: '=Okinawa is warm.', ja: '沖縄は暖かい。', terms: [{ en: [1, 8], ja: [0, 2] }] },
    { en: 'Naha', ja: '那覇', terms: [{ en: [0, 4], ja: [0, 2] }] },
  ]);
  for (const name of [/XLSX/, /text \(TSV/, /TMX/, /glossary \(TSV/, /TBX/]) {
    await button(page, 'Export').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('menuitem', { name }).click()]);
    await importFile(page, download.suggestedFilename(), await readFile(await download.path()));
    await expect(page.getByRole('dialog')).toContainText(/2 rows read.*Nothing to add/);
    await button(page, 'Cancel').click();
  }
});
