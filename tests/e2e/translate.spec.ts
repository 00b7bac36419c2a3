import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { restorePreparation } from './preparation.ts';
import { button, openScreen, output, press, sourceBox, test } from './workbench.ts';

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

async function saved(page: Page, control: Locator): Promise<[string, string]> {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return [download.suggestedFilename(), await readFile(await download.path(), 'utf8')];
}

async function drop(page: Page, name: string, content: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name));
      return transfer;
    },
    { name, content },
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a dropped text is translated, revised and saved, and a catalogue comes back filled in', async ({ page }) => {
  await page.goto('./');
  const translation = output(page, 'From English');
  await sourceBox(page, 'English').fill('I like dogs.');

  await test.step('paragraphs stay, and a lost placeholder is pointed out', async () => {
    await drop(page, 'diary.txt', 'It will rain tomorrow. My sister reads a book every night.\n\n- Hello, %(name)s.\n');
    await expect(translation).toHaveText(/^明日.*雨.*。\S*本.*。\n\n- \S/);
    await expect(page.getByRole('list', { name: /to check/ })).toContainText(/Sentence 3.*%\(name\)s/);
  });

  await test.step('choose an alternative, and continue from a beginning', async () => {
    await translation.locator('[data-sentence="0"]').click();
    const second = page.getByRole('group', { name: 'Alternatives' }).locator('label').nth(1);
    const chosen = await second.innerText();
    await expect(translation).not.toContainText(chosen);
    await second.click();
    await expect(translation).toContainText(chosen);
    await expect(page.getByRole('list', { name: 'Confidence by token' }).locator('data').first()).toHaveText(/^\d+%$/);
    await page.getByLabel('Correct the beginning').fill('あしたは');
    await press(page, 'Enter');
    await expect(translation).toHaveText(/^あしたは.*雨/);
    await expectAccessible(page);
    expect(await saved(page, button(page, 'Save'))).toEqual(['diary.ja.txt', `${await translation.textContent()}\n`]);
    await button(page, 'Bring back my text').click();
    await expect(sourceBox(page, 'English')).toHaveValue('I like dogs.');
  });

  await test.step('corpus files', async () => {
    await drop(page, 'de.po', 'msgid "Dog"\nmsgstr ""\n');
    await expect(page.getByRole('alert')).toContainText('is to be translated into de');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Translate a file').click()]);
    const buffer = Buffer.from('# Kept\nmsgid "I like dogs."\nmsgstr ""\n');
    await chooser.setFiles({ name: 'app.pot', mimeType: 'text/plain', buffer });
    const [, content] = await saved(page, button(page, 'Save app.ja.po'));
    expect(content).toMatch(/^# Kept\nmsgid "I like dogs."\nmsgstr ".*犬.*"\n$/);
  });
});

test('a wrong word is selected, corrected and taught without leaving the screen', async ({ page }) => {
  await restorePreparation(page);
  await page.goto('./');
  const translation = output(page, 'From English');
  const [right, expression] = [page.getByLabel('Right term'), page.getByLabel('Stands for (English)')];
  await sourceBox(page, 'English').fill('I want to go to Okinawa.');
  await expect(translation).toContainText('行きたい');
  const [wrong] = /(?<=^|は)[^は]+(?=[にへ]行きたい)/.exec(await translation.innerText())!;

  await test.step('by mouse', async () => {
    const { x, y, width, height } = (await translation.locator('[data-sentence]').boundingBox())!;
    const character = width / (await translation.innerText()).length;
    const start = x + character * (await translation.innerText()).indexOf(wrong);
    await page.mouse.move(start + 1, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(start + character * wrong.length, y + height / 2);
    await page.mouse.up();
    await expect(right).toBeFocused();
    await expect(right).toHaveValue(wrong);
    await press(page, 'Escape');
  });

  await test.step('by keyboard', async () => {
    const picked = translation.locator('.picked-words');
    do await press(page, 'ArrowRight');
    while (!wrong.startsWith(await picked.innerText()));
    await press(page, 'Shift+ArrowRight', wrong.length - (await picked.innerText()).length);
    await press(page, 'Enter');
    await expect(right).toHaveValue(wrong);
  });

  await test.step('the source is proposed, and can be typed or selected', async () => {
    await page.keyboard.insertText('沖縄');
    await expect(expression).toHaveValue('Okinawa', { timeout: 180_000 });
    await expression.fill('kinaw');
    await expect(button(page, 'Teach')).toBeDisabled();
    await sourceBox(page, 'English').press('End');
    await press(page, 'ArrowLeft');
    await press(page, 'Shift+ArrowLeft', 'Okinawa'.length);
    await expect(expression).toHaveValue('Okinawa');
    await expectAccessible(page);
  });

  await test.step('Cancel keeps the form, and a whole run marks the term in the output', async () => {
    await button(page, 'Teach').click();
    await button(page, 'Cancel').click();
    await expect(page.getByText('Nothing has changed')).toBeVisible();
    await button(page, 'Teach').click();
    await expect(translation.locator('mark')).toHaveText('沖縄', { timeout: 180_000 });
    await expect(page.getByRole('link', { name: 'Read the report' })).toBeVisible();
    await openScreen(page, 'Corpus');
    await expect(page.getByRole('option').locator('mark')).toHaveText(['Okinawa', '沖縄']);
  });
});
