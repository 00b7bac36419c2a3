// What the browser tests share: a guard on every test, and the user's common moves.
import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** Runs in a page or a worker. The observer is also told of what happened before it began. */
function logViolations(): void {
  const log = (reports: Report[]) =>
    reports.forEach(({ body }) => console.warn(`Policy violation: ${JSON.stringify(body)}`));
  new ReportingObserver(log, { types: ['csp-violation'], buffered: true }).observe();
}

/**
 * Fails any test in which the page throws, breaks its Content-Security-Policy, or asks for anything of an origin that
 * the test has not added. A test that causes one of these on purpose takes it out of `guard`.
 */
export const test = base.extend<{ origins: string[]; guard: string[] }>({
  origins: ({ baseURL }, run) => run([new URL(baseURL!).origin]),
  guard: [
    async ({ context, origins }, run) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(`Page error: ${error.error().message}`));
      context.on('request', (request) => {
        const url = request.url().replace(/^blob:/, '');
        if (!url.startsWith('data:') && !origins.includes(new URL(url).origin)) faults.push(`Request to ${url}`);
      });
      await context.addInitScript(logViolations);
      // A worker may end before it answers.
      const watch = (page: Page) => page.on('worker', (worker) => void worker.evaluate(logViolations).catch(() => {}));
      context.on('page', watch).pages().forEach(watch);
      context.on('console', (message) => message.text().startsWith('Policy violation') && faults.push(message.text()));
      await run(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export async function openScreen(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

/** Playwright would answer "Leave" at once to the question about unsaved changes. */
export async function reloadOnceSaved(page: Page): Promise<void> {
  await expect(page.locator('[data-save=saved]')).toBeAttached();
  await page.reload();
}

export async function chooseDevice(page: Page, name: 'CPU' | 'WebGPU'): Promise<void> {
  await button(page, /^Device/).click();
  await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  await page.keyboard.press('Escape');
  await expect(button(page, /^Device/)).toHaveText(`Device ${name}`);
}

export function sourceBox(page: Page, language: string): Locator {
  return page.getByRole('textbox', { name: language, exact: true });
}

export function output(page: Page, title: string | RegExp): Locator {
  return page.getByRole('article', { name: title, exact: true }).getByRole('paragraph');
}

export function editor(page: Page, language: string): Locator {
  return page.getByRole('textbox', { name: `${language} text` });
}

export async function press(page: Page, key: string, times = 1): Promise<void> {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

export async function typeInto(page: Page, language: string, text: string): Promise<void> {
  await editor(page, language).focus();
  await page.keyboard.insertText(text);
}

/** Selects by keyboard, counting the characters that the caret steps over. */
export async function select(page: Page, language: string, skip: number, length: number): Promise<void> {
  await editor(page, language).focus();
  await press(page, 'ControlOrMeta+A');
  await press(page, 'ArrowLeft');
  await press(page, 'ArrowRight', skip);
  await press(page, 'Shift+ArrowRight', length);
}

/** Opens the file's preview. */
export async function importFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export async function confirmImport(page: Page): Promise<void> {
  await button(page.getByRole('dialog'), 'Add to corpus').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function importRows(page: Page, rows: readonly object[]): Promise<void> {
  await importFile(page, 'rows.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
  await confirmImport(page);
}

export async function exportRows(page: Page): Promise<unknown[]> {
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'JSON Lines' }).click(),
  ]);
  const lines = (await readFile(await download.path(), 'utf8')).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export async function openTeachView(page: Page, name: string): Promise<void> {
  await openScreen(page, 'Teach');
  await page.getByRole('radio', { name, exact: true }).check();
}

/** With `epochs`, by the masked method. Without, by the default one. */
export async function startTeaching(page: Page, epochs?: number): Promise<void> {
  await openTeachView(page, 'New terms');
  await expect(button(page, 'Start teaching')).toBeEnabled();
  if (!(await page.getByLabel('Seed').isVisible())) await page.getByText(/^Method:/).click();
  await page.getByRole('radio', { name: epochs ? /^Masked/ : /^Guarded/ }).check();
  if (epochs) await page.getByLabel('Epochs').fill(String(epochs));
  await button(page, 'Start teaching').click();
}

/** The head of a run's report, once it is there. A first guarded run waits for the model to be prepared. */
export async function runResult(page: Page): Promise<Locator> {
  const result = page.getByRole('region', { name: 'Result', exact: true });
  await expect(result).toBeVisible({ timeout: 180_000 });
  return result;
}

/** Resolves to what lifts the limit. */
export async function limitDisk(page: Page, quotaSize: number): Promise<() => Promise<unknown>> {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  return () => browser.send('Storage.overrideQuotaForOrigin', { origin });
}

/** The weights under the Attention screen's cursor, one for each map. */
export function weightsRead(page: Page): Promise<number[]> {
  return page.locator('.readout data').evaluateAll((all: HTMLDataElement[]) => all.map(({ value }) => Number(value)));
}
