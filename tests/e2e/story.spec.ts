import { expect } from '@playwright/test';
import { checkAccessibility } from './axe.ts';
import {
  button,
  chooseDevice,
  openScreen,
  output,
  press,
  reloadOnceSaved,
  runResult,
  select,
  sourceBox,
  startTeaching,
  test,
  typeInto,
  weightsRead,
} from './workbench.ts';

const NEW_SENTENCE = 'I want to go to Okinawa.';
const TERM = '沖縄';
const RIGHT = /^(私は)?沖縄[にへ]行きたい(です)?。$/;
const PAIRS = [
  { en: 'They drove across Okinawa in May.', ja: '去年の夏、友達と沖縄へ出かけた。' },
  { en: 'Okinawa is where my aunt lives.', ja: '母は沖縄に家を買った。' },
];

// The one browser test in which the page prepares the model itself.
test('a word that comes out wrong is marked, taught, inspected and still there after a reload', async ({ page }) => {
  await page.goto('./');
  await chooseDevice(page, 'CPU');
  const fromEnglish = output(page, 'From English');

  await test.step('translate from either source and from both', async () => {
    await sourceBox(page, 'English').fill('It will rain tomorrow.');
    await sourceBox(page, 'Chinese').fill('明天会下雨。');
    for (const title of ['From English', 'From Chinese', 'From English and Chinese together']) {
      await expect(output(page, title)).toHaveText(/明日.*雨/);
    }
    await expect(fromEnglish).toHaveAttribute('lang', 'ja');
  });

  await test.step('a word that the model never saw comes out wrong', async () => {
    await button(page, 'Clear').click();
    await sourceBox(page, 'English').fill(NEW_SENTENCE);
    await expect(fromEnglish).toContainText('行きたい');
    await expect(fromEnglish).not.toContainText(TERM);
  });

  await test.step('add two loose pairs and mark the term', async () => {
    await openScreen(page, 'Corpus');
    for (const { en, ja } of PAIRS) {
      await button(page, 'Add row').click();
      await typeInto(page, 'English', en);
      await typeInto(page, 'Japanese', ja);
      await select(page, 'Japanese', ja.indexOf(TERM), TERM.length);
      await press(page, 'Enter');
    }
    await select(page, 'English', 0, 'Okinawa'.length);
    await button(page, 'Mark counterpart in English').click();
    await expect(page.getByRole('list', { name: 'Marked terms' }).getByRole('listitem')).toHaveText([`Okinawa${TERM}`]);
  });

  await test.step('the mask covers the term and n tokens', async () => {
    const tokens = page.getByRole('list', { name: 'Tokens and loss mask' }).getByRole('listitem');
    const counted = tokens.filter({ has: page.locator('data[value="1"]') });
    await expect(counted).toHaveText(['沖1', '縄1', 'に1']);
    await expect(tokens.last()).toHaveText('</s>0');
    await page.getByLabel('Following tokens (n)').fill('0');
    await expect(counted).toHaveText(['沖1', '縄1']);
    await page.getByLabel('Following tokens (n)').fill('1');
  });

  await test.step('a long masked run draws its curve, lets her translate, and can be cancelled', async () => {
    await startTeaching(page, 100_000);
    await expect(page.locator('.loss-chart path')).toHaveAttribute('d', /^M[^L]+(L[^L]+){3}/);
    await expect(page.getByRole('region', { name: 'Teaching' })).toContainText(/\d+ (s|min|h) left/);
    await openScreen(page, 'Translate');
    await expect(fromEnglish).toContainText('行きたい');
    await expect(fromEnglish).not.toContainText(TERM);
    await page.getByRole('link', { name: /^Teaching/ }).click();
    await button(page, 'Cancel').click();
    await expect(page.getByText('Teaching was cancelled')).toBeVisible();
    await button(page, /^Model/).click();
    await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(1);
    await press(page, 'Escape');
  });

  await test.step('the default method learns the term and changes nothing else', async () => {
    await startTeaching(page);
    const result = await runResult(page);
    await expect(result.getByRole('term')).toHaveText([
      'Terms learned',
      'False insertions',
      'Ordinary sentences changed',
    ]);
    await expect(result.getByRole('definition')).toHaveText(['1 of 1', /^0 of \d\d/, /^0 of \d\d/]);
    const cells = page.getByRole('region', { name: 'Try your own sentence' }).getByRole('cell');
    await expect(cells.nth(0)).toHaveText(NEW_SENTENCE);
    await expect(cells.nth(1)).not.toContainText(TERM);
    await expect(cells.nth(2)).toHaveText(RIGHT);
    await expect(button(page, /^Model/)).toContainText('Built-in');
    await button(page, 'Keep and make current').click();
  });

  await test.step('compare before and after', async () => {
    await openScreen(page, 'Translate');
    await page.getByRole('radio', { name: 'By version' }).check();
    const [before, after] = [output(page, 'Built-in'), output(page, /\(current\)$/)];
    await sourceBox(page, 'English').fill('My sister reads a book every night.');
    await expect(before).toContainText('本');
    await expect(after).toHaveText(await before.innerText());
    await sourceBox(page, 'English').fill(NEW_SENTENCE);
    await expect(after).toHaveText(RIGHT);
    await expect(before).not.toContainText(TERM);
  });

  await test.step('attention shows what teaching changed, with the term as one piece against several', async () => {
    await sourceBox(page, 'Chinese').fill('我想去冲绳。');
    await expect(page.locator('.translation [aria-busy=true]')).toHaveCount(0);
    await button(page, 'Open in Attention').click();
    await page.getByLabel('Compare with').selectOption('Built-in');
    await page.getByRole('application', { name: 'Attention map: Difference' }).focus();
    await press(page, 'ArrowDown', 6);
    await press(page, 'ArrowRight', 6);
    await expect(page.locator('.readout mark')).toHaveText(['Okinawa', 'Okinawa']);
    const [old, taught, change] = await weightsRead(page);
    expect(Math.abs(change)).toBeGreaterThan(0.001);
    expect(change).toBeCloseTo(taught - old, 6);
    await checkAccessibility(page, 'Attention, compared', page.locator('.readout data'));
  });

  await test.step('Back works, and a reload keeps the input, the model, the rows and the marks', async () => {
    await page.goBack();
    await sourceBox(page, 'Chinese').clear();
    await reloadOnceSaved(page);
    await expect(sourceBox(page, 'English')).toHaveValue(NEW_SENTENCE);
    await expect(sourceBox(page, 'Chinese')).toBeEmpty();
    await expect(fromEnglish).toContainText(TERM);
    await openScreen(page, 'Corpus');
    await expect(page.getByRole('option').locator('mark')).toHaveText([TERM, 'Okinawa', TERM]);
  });
});

test('text is not translated while an input method is composing it', async ({ page }) => {
  await page.goto('./');
  await sourceBox(page, 'Chinese').focus();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'xiayu', selectionStart: 5, selectionEnd: 5 });
  await expect(sourceBox(page, 'Chinese')).toHaveValue('xiayu');
  await expect(page.getByText('The translation appears as you type')).toBeVisible();
  await browser.send('Input.insertText', { text: '明天会下雨。' });
  await expect(output(page, 'From Chinese')).toContainText('雨');
});
