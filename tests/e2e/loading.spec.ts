import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { button, output, sourceBox, test } from './workbench.ts';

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

test('a file can be given and text typed while the model loads', async ({ page, context }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/model.safetensors', (route) => held.then(() => route.continue()));
  await page.goto('./');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Translate a file').click()]);
  await chooser.setFiles({ name: 'app.pot', mimeType: 'text/plain', buffer: Buffer.from('msgid "Dog"\nmsgstr ""\n') });
  await sourceBox(page, 'English').fill('It will rain tomorrow.');
  await expect(page.getByText('Opening the model')).toBeVisible();
  release();
  await expect(output(page, 'From English')).toContainText('雨');
  await expect(sourceBox(page, 'English')).toBeFocused();
  await expect(button(page, 'Save app.ja.po')).toBeVisible();
});
