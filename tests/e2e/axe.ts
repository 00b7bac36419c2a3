import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

/** Runs axe in both themes, once `ready` is visible. */
export async function checkAccessibility(page: Page, state: string, ready: Locator): Promise<void> {
  await expect(ready.first()).toBeVisible();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze();
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const violations = [...light.violations, ...dark.violations];
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      state,
    )
    .toEqual([]);
}
