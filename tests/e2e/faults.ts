// Ways to reach into the engine's worker and to end a tab, for tests that cause faults.
import { expect, type Locator, type Page, type Worker } from '@playwright/test';
import { button } from './workbench.ts';

export function engineOf(page: Page): Worker {
  return page.workers().findLast((worker) => /\/engine-[^/]*$/.test(worker.url()))!;
}

/** Ends the tab's process, which gets no chance to save, and opens a new tab. */
export async function kill(page: Page, address: string): Promise<Page> {
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  const next = await page.context().newPage();
  await page.close();
  await next.goto(address);
  return next;
}

/** The plain method needs no preparation and no term that is new. */
export async function choosePlain(page: Page, epochs: number): Promise<void> {
  await page.getByText(/^Method:/).click();
  await page.getByRole('radio', { name: /^Plain/ }).check();
  await page.getByLabel('Epochs').fill(String(epochs));
}

/** The built-in model counts as one. */
export async function expectModels(page: Page, count: number): Promise<void> {
  await button(page, /^Model/).click();
  await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(count);
  await page.keyboard.press('Escape');
}

export function runOf(page: Page): Locator {
  return page.getByRole('region', { name: /^Training/ });
}

export function stepOf(page: Page): Locator {
  return runOf(page).getByRole('definition').first();
}

/** On the Train screen, adapts the current model until it is stopped. */
export async function startEndlessRun(page: Page): Promise<void> {
  await page.getByLabel('Start from').selectOption({ index: 1 });
  await page.getByLabel('Length').selectOption('Epochs');
  await page.getByRole('spinbutton', { name: 'Epochs' }).fill('9000');
  await button(page, 'Start training').click();
  await runOf(page)
    .getByRole('figure', { name: /^Loss by step. Latest: Training/ })
    .waitFor();
}

/** Resolves to the step of the checkpoint. */
export async function pauseRun(page: Page): Promise<string> {
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeVisible();
  return stepOf(page).innerText();
}
