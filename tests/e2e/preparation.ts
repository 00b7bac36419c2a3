// Preparing the built-in model is the slowest thing that a test waits for, so one test hands its result to the next.
import type { Page } from '@playwright/test';

/** The engine's cache: each file's name, and its bytes as a data URL. */
let saved: [name: string, url: string][] = [];

export async function savePreparation(page: Page): Promise<void> {
  saved = await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('cache');
    const files: [string, string][] = [];
    for await (const name of folder.keys()) {
      const reader = new FileReader();
      reader.readAsDataURL(await (await folder.getFileHandle(name)).getFile());
      await new Promise((resolve) => reader.addEventListener('load', resolve));
      files.push([name, reader.result as string]);
    }
    return files;
  });
}

/** A test that runs alone finds nothing saved, and the page prepares the model itself. */
export async function restorePreparation(page: Page): Promise<void> {
  await page.goto('icon.svg');
  await page.evaluate(async (files) => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('cache', { create: true });
    for (const [name, url] of files) {
      const file = await folder.getFileHandle(name, { create: true });
      await (await fetch(url)).body!.pipeTo(await file.createWritable());
    }
  }, saved);
}
