import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator } from '@playwright/test';
import { button, editor, openScreen, output, press, startTeaching, test } from './workbench.ts';

test('axe finds no violation on any screen, in either theme', async ({ page }) => {
  async function check(state: string, ready: Locator): Promise<void> {
    await expect(ready.first()).toBeVisible();
    await page.emulateMedia({ colorScheme: 'light' });
    const light = await new AxeBuilder({ page }).setLegacyMode().analyze();
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze();
    const violations = [...light.violations, ...dark.violations];
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        state,
      )
      .toEqual([]);
  }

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
  await check('Teach, finished', page.getByRole('table'));

  await button(page, /^Device/).click();
  await check('Devices', page.getByRole('dialog'));
  await press(page, 'Escape');
  await button(page, /^Model/).click();
  await check('Models', page.getByRole('dialog'));
  await button(page, /^Delete Version/).click();
  await check('Deleting a model', page.getByRole('alertdialog'));
});
