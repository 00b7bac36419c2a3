import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { sourceBox, test } from './workbench.ts';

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
