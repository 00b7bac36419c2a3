import { existsSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PREPARATIONS } from '../support/preparations.ts';

/** Fills the engine's cache through a file input, which is far faster than passing the bytes to a script. */
export async function restorePreparation(page: Page): Promise<void> {
  if (!existsSync(PREPARATIONS)) return;
  const form = { contentType: 'text/html', body: '<input type="file" webkitdirectory>' };
  await page.route('**/restore', (route) => route.fulfill(form), { times: 1 });
  await page.goto('restore');
  await page.locator('input').setInputFiles(PREPARATIONS);
  await page.locator('input').evaluate(async ({ files }: HTMLInputElement) => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('cache', { create: true });
    for (const file of files!) {
      await file.stream().pipeTo(await (await folder.getFileHandle(file.name, { create: true })).createWritable());
    }
  });
}
