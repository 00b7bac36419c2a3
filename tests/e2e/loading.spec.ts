import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { output, sourceBox, test } from './workbench.ts';

test('the first screen takes under 250 kB of gzipped script', async ({ page, request }) => {
  await page.goto('./');
  await expect(sourceBox(page, 'English')).toBeVisible();
  const urls = await page.evaluate(() =>
    Array.from(
      document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>('script, link[rel=modulepreload]'),
      ({ src, href }) => src ?? href,
    ),
  );
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await request.get(url)).body()).length));
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});

test('a host without isolation headers gets one CPU thread, and is told so', async ({ page, context }) => {
  await context.route('**/workbench/', async (route) => {
    await route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).text() });
  });
  await page.goto('./');
  await sourceBox(page, 'English').fill('It will rain tomorrow.');
  await expect(output(page, 'From English')).toContainText('雨');
  await page.getByRole('button', { name: /^Device/ }).click();
  await expect(page.getByRole('dialog')).toContainText(/1 thread.*no isolation headers/);
});
