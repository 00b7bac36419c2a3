import { expect } from '@playwright/test';
import { checkAccessibility } from './axe.ts';
import { restorePreparation } from './preparation.ts';
import { button, openScreen, output, press, reloadOnceSaved, runResult, sourceBox, test } from './workbench.ts';

const DRAFT = 'This is my own draft.';

test('the guided examples run the real model, and leave her work as it was', async ({ page }) => {
  await restorePreparation(page);
  await page.goto('./');
  const bar = page.getByRole('complementary', { name: 'Guided example' });
  const next = () => button(bar, 'Next').click();
  const start = async (title: RegExp) => {
    await button(page, 'Settings').click();
    await button(page.getByRole('dialog'), title).click();
  };

  await test.step('two sources, offered on the first visit', async () => {
    await button(page, /Translate from two sources/).click();
    await expect(output(page, 'From English and Chinese together')).toContainText('本');
    await next();
    await expect(page.getByRole('columnheader', { name: 'Share of attention' })).toBeAttached();
    await button(bar, 'Leave the example').click();
    await expect(sourceBox(page, 'English')).toBeEmpty();
  });

  await test.step('a new name, across a reload', async () => {
    await sourceBox(page, 'English').fill(DRAFT);
    await start(/Teach a new name/);
    await expect(output(page, 'From English')).toContainText('行きたい');
    await expect(output(page, 'From English')).not.toContainText('沖縄');
    await next();
    await expect(await runResult(page)).toContainText('1 of 1');
    await next();
    await expect(output(page, 'From English')).toContainText('沖縄');
    await reloadOnceSaved(page);
    await button(bar, 'Finish').click();
    await expect(sourceBox(page, 'English')).toHaveValue(DRAFT);
    await button(page, /^Model Built-in/).click();
    await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(1);
    await press(page, 'Escape');
    await openScreen(page, 'Corpus');
    await expect(button(page, 'Load sample rows')).toBeVisible();
  });

  await test.step('attention, and then a presentation', async () => {
    await start(/Put attention on a slide/);
    await next();
    await expect(page.getByRole('radio', { name: 'English × Chinese' })).toBeChecked();
    await next();
    await next();
    await expect(page.getByRole('article').getByRole('paragraph')).toHaveText([/本/, /本/, /本/]);
    await expect(page.getByRole('navigation')).toBeHidden();
    await sourceBox(page, 'Chinese').clear();
    await expect(page.getByRole('article').getByRole('paragraph')).toHaveText([/本/, /^Type Chinese/, /^Type Chinese/]);
    await checkAccessibility(page, 'Presentation, in a guided example', bar);
    await press(page, 'Escape');
    await expect(page.getByRole('navigation')).toBeVisible();
    await button(bar, 'Finish').click();
    await expect(sourceBox(page, 'English')).toHaveValue(DRAFT);
  });
});
