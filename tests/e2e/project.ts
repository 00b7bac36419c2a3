// The stored samples of format 1, and the moves of the project dialog.
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { readProject } from '../../src/core/project/file.ts';
import { button } from './workbench.ts';

export const SAMPLE = 'tests/fixtures/project-1/sample.yakugo';

export function projectDialog(page: Page): Locator {
  return page.getByRole('dialog', { name: 'Project and storage' });
}

export async function openProjectDialog(page: Page): Promise<Locator> {
  await button(page, 'Project and storage').click();
  return projectDialog(page);
}

export async function chooseProject(page: Page, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import a project').click()]);
  await chooser.setFiles({ name: 'desk.yakugo', mimeType: 'application/octet-stream', buffer });
}

export async function exportProject(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export project').click()]);
  await expect(projectDialog(page)).toContainText(`Exported ${download.suggestedFilename()}`);
  return readFile(await download.path());
}

export async function projectIn(bytes: Uint8Array) {
  return (await readProject('the file', bytes, 'starter')).project;
}

/** Fills the browser as the first release left it. Its current model is tiny, so what a test runs on it is quick. */
export async function restoreFirstFormat(page: Page): Promise<void> {
  const stored = JSON.parse(await readFile('tests/fixtures/project-1/browser.json', 'utf8'));
  for (const [path, bytes] of Object.entries(unzipSync(await readFile(SAMPLE)))) {
    if (path.startsWith('models/'))
      stored.files[path.replace('models', 'model-files')] = { base64: Buffer.from(bytes).toString('base64') };
  }
  await page.goto('icon.svg');
  await page.evaluate(async (json) => {
    const { version, stores, files } = JSON.parse(json, (key, value) =>
      key === 'piece' ? new TextEncoder().encode(value) : value,
    );
    const request = indexedDB.open('yakugo', version);
    request.onupgradeneeded = () => {
      for (const { name, options, indexes, records } of stores) {
        const store = request.result.createObjectStore(name, options);
        for (const index of indexes) store.createIndex(index, index);
        for (const [key, value] of records) store.add(value, options.keyPath ? undefined : key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
    for (const [path, { base64, json }] of Object.entries<{ base64?: string; json?: unknown }>(files)) {
      const [folder, name] = path.split('/');
      const directory = await (await navigator.storage.getDirectory()).getDirectoryHandle(folder, { create: true });
      const file = await (await directory.getFileHandle(name, { create: true })).createWritable();
      await file.write(base64 ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : JSON.stringify(json));
      await file.close();
    }
  }, JSON.stringify(stored));
}
