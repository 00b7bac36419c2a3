// `npx tsx tests/bench/memory.ts [MINUTES]`: teaches, translates and switches models over and over, and fails if the
// memory of the page and its workers goes on rising.
import type { Page } from '@playwright/test';
import { button, importRows, openScreen, output, sourceBox, startTeaching } from '../e2e/workbench.ts';
import { serveSite } from './browser.ts';

const minutes = Number(process.argv[2] ?? 30);
/** More than the engine keeps open, so that every round closes and opens models. */
const KEPT_VERSIONS = 3;
/** A model of the built-in one's size that is never freed would add 30 MB a round. */
const MOST_GROWTH_MB = 15;
const ROW = { en: 'I live in Hakodate.', ja: '函館に住んでいます。', terms: [{ en: [10, 18], ja: [0, 2] }] };

/** JavaScript, the DOM and WebAssembly memory, in the page and in every worker, after a collection. */
async function megabytes(page: Page): Promise<number> {
  return (await page.evaluate<number>('performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)')) / 1e6;
}

async function teach(page: Page): Promise<void> {
  await startTeaching(page);
  await button(page, 'Keep and make current').click({ timeout: 180_000 });
}

/** With each model, and last with the built-in one, from which the next round starts. */
async function translateWithEach(page: Page, round: number): Promise<void> {
  await openScreen(page, 'Translate');
  await button(page, /^Model/).click();
  if (round > KEPT_VERSIONS) {
    await button(page, /^Delete /)
      .first()
      .click();
    await button(page.getByRole('alertdialog'), 'Delete version').click();
    await page
      .getByRole('dialog')
      .getByRole('radio')
      .nth(KEPT_VERSIONS + 1)
      .waitFor({ state: 'hidden' });
  }
  for (let model = Math.min(round, KEPT_VERSIONS); model >= 0; model--) {
    await page.getByRole('dialog').getByRole('radio').nth(model).check();
    await page.keyboard.press('Escape');
    await sourceBox(page, 'English').fill(model % 2 ? `It will rain for ${round} days.` : `I have ${round} dogs.`);
    await output(page, 'From English')
      .filter({ hasText: model % 2 ? '雨' : '犬' })
      .first()
      .waitFor();
    if (model > 0) await button(page, /^Model/).click();
  }
}

const site = await serveSite(['--enable-blink-features=ForceEagerMeasureMemory']);
const readings = await site
  .withPage(async (page) => {
    await page.goto('./#/corpus');
    await importRows(page, [ROW]);
    let started = Date.now();
    const taken: Promise<number>[] = [];
    for (let round = 1; Date.now() - started < minutes * 60_000; round++) {
      await teach(page);
      // The first run also prepares the model, which no later one does.
      if (round === 1) started = Date.now();
      await translateWithEach(page, round);
      // It is taken at once, but reported only after a minute's wait for the kernel threads, which never answer.
      taken.push(megabytes(page));
      await page.waitForTimeout(1000);
    }
    return Promise.all(taken);
  })
  .finally(site.close);

console.log(`MB after each round: ${readings.map((reading) => reading.toFixed(1)).join(' ')}`);
// Until then each round opens one model more than the last.
const settled = readings.slice(KEPT_VERSIONS);
if (settled.length < 2) throw new Error('Too few rounds to judge. Give more minutes.');
const half = Math.floor(settled.length / 2);
const growth = Math.max(...settled.slice(half)) - Math.max(...settled.slice(0, half));
console.log(`${site.describe()}\nThe peak rose by ${growth.toFixed(1)} MB from the first half to the second.`);
if (growth > MOST_GROWTH_MB) process.exitCode = 1;
