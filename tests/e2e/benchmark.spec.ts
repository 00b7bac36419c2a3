import { expect } from '@playwright/test';
import { checkAccessibility } from './axe.ts';
import { button, test } from './workbench.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the benchmark checks the device, and its result can be copied', async ({ page }) => {
  await page.goto('./');
  await button(page, /^Device/).click();
  await page.getByRole('link', { name: 'Measure and check this device' }).click();
  await button(page, 'Measure').click();
  const result = page.getByRole('region', { name: 'CPU' });
  await expect(result).toContainText('Correct', { timeout: 90_000 });
  await checkAccessibility(page, 'Benchmark', result);
  await button(page, 'Copy the result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(copied).toMatchObject({ correct: true, device: { kind: 'cpu' } });
  expect(copied.trainTokensPerSecond).toBeGreaterThan(0);
});
