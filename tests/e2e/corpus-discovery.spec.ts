import { expect } from '@playwright/test';
import { checkAccessibility } from './axe.ts';
import { restorePreparation } from './preparation.ts';
import { button, exportRows, importRows, press, test } from './workbench.ts';

test.beforeEach(async ({ page }) => {
  await restorePreparation(page);
  await page.goto('./#/corpus');
});

test('two articles become rows, and a suggestion from them is marked with its source', async ({ page }) => {
  await button(page, 'Align two articles').click();
  await button(page, 'Try a model-written pair').click();
  await button(page, 'Align sentences').click();
  const pair = (text: string) => page.getByRole('row').filter({ hasText: text });
  await expect(pair('渋滞')).toContainText('No match');
  await expect(pair('建物は')).toContainText(/old harbor\. It took four years.*%2 to 1/);
  await checkAccessibility(page, 'Sentence pairs', pair('函館'));
  await pair('函館').focus();
  for (const key of ['a', 'x', 'a', 'a']) await press(page, key);
  await button(page, 'Add 3 pairs to the corpus').click();
  await expect(pair('In the corpus')).toHaveText([/函館/, /建物は/, /ペンギン/]);

  await button(page, 'Find terms to teach').click();
  const suggestion = (text: string) => page.getByRole('row', { name: new RegExp(`^${text} `) });
  await button(suggestion('水族館'), 'Reject').click();
  await suggestion('函館').focus();
  await press(page, 'a');
  await expect(suggestion('函館').getByRole('status')).toHaveText('HakodateMarked in 1 row', { timeout: 120_000 });
  await checkAccessibility(page, 'Suggestions', suggestion('函館'));
  expect((await exportRows(page))[0]).toEqual({
    doc: expect.any(String),
    en: 'A new aquarium opened in Hakodate on Saturday.',
    ja: '函館で土曜日、新しい水族館が開館しました。',
    terms: [{ en: [25, 33], ja: [0, 2] }],
    meta: { alignmentScore: expect.any(Number) },
  });

  await button(page, 'Find again').click();
  await expect(suggestion('函館')).toBeHidden();
  await expect(suggestion('ペンギン')).toBeVisible();
  await expect(suggestion('水族館')).toBeHidden();
});

test('the words that a reference corpus lacks are listed with their counts', async ({ page }) => {
  await importRows(page, [{ en: 'The ship passed the canal.', ja: '船が運河を通った。' }]);
  await button(page, /^Corpus:/).click();
  await page.getByRole('menuitem', { name: 'New corpus' }).click();
  await page.keyboard.type('Today\n');
  await expect(button(page, 'Load sample rows')).toBeVisible();
  await importRows(page, [
    { en: 'The ship passed Suez.', ja: '船がスエズを通った。' },
    { en: 'The canal of Suez.', ja: 'スエズの運河。' },
  ]);
  await page.getByRole('radio', { name: 'Suggestions' }).check();
  await page.getByRole('combobox', { name: 'Find' }).selectOption({ label: 'What “My corpus” lacks' });
  await button(page, 'Find terms').click();
  await expect(page.getByRole('grid').locator('tbody tr')).toHaveText([/^スエズ2/]);
});
