// npx tsx tests/bench/corpus.ts DATA [ROWS...]
// Imports Tatoeba's sentences into the page, searches them, types in a row, marks it and reloads.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { median } from '../../src/core/median.ts';
import { serveSite, timeAction, timeKey, untilShown } from './browser.ts';
import { readTable } from './discovery.ts';

const [data, ...sizes] = process.argv.slice(2);
const sentences = readTable(data, 'train/tatoeba.tsv.gz').filter(({ en, ja }) => en && ja);
const QUERIES = ['tomorrow', 'zebra'];
/** A prime, which spreads any number of rows over the whole file. Its first sentences are shorter than the rest. */
const STRIDE = 7919;
const TYPED = 'abcdefghijklmnopqrst';

/** Past the end of the sentences they are used again, with a number that keeps them from being duplicates. */
function tableOf(count: number): string {
  const lines = Array.from({ length: count }, (_, index) => {
    const { en, zh = '', ja } = sentences[(index * STRIDE) % sentences.length];
    const round = Math.floor(index / sentences.length) || '';
    return [en + round, zh, ja + round].join('\t');
  });
  return `en\tzh\tja\n${lines.join('\n')}\n`;
}

function medianAndWorst(times: readonly number[]): string {
  return `${Math.round(median(times))}, worst ${Math.round(Math.max(...times))}`;
}

/** Each letter is a search of its own. The count of rows found tells when it shows, and when it is complete. */
async function timeSearches(page: Page, file: readonly string[]): Promise<{ first: number[]; whole: number[] }> {
  const box = page.locator('.row-search input');
  const count = page.locator('.row-search output');
  const times = { first: [], whole: [] };
  for (const [kind, list] of Object.entries<number[]>(times)) {
    for (const query of QUERIES) {
      await box.fill('');
      for (const letter of query) {
        const typed = (await box.inputValue()) + letter;
        const found = `${file.filter((line) => line.includes(typed)).length.toLocaleString('en')} found`;
        // A letter that changes nothing shows nothing.
        if (found === (await count.textContent())) await page.keyboard.press(letter);
        else list.push(await timeKey(page, letter, count, new RegExp(`^${found}${kind === 'first' ? '|so far' : ''}`)));
        await untilShown(page, '.row-search output[aria-busy=false]', found);
      }
    }
  }
  await box.fill('');
  return times;
}

async function timeTyping(page: Page): Promise<number[]> {
  await page.locator('.span-editor[lang=en]').click();
  await page.keyboard.press('ControlOrMeta+Home');
  const times: number[] = [];
  for (const [index, letter] of Array.from(TYPED).entries()) {
    // The table is the last to show it, after the editor.
    times.push(await timeKey(page, letter, page.locator('.row-table'), new RegExp(TYPED.slice(0, index + 1))));
    await page.waitForTimeout(100);
  }
  return times;
}

async function measure(page: Page, folder: string, count: number) {
  const [path, text] = [join(folder, 'corpus.tsv'), tableOf(count)];
  await writeFile(path, text);
  await page.goto('./#/corpus');
  await page.getByRole('button', { name: /^Device (CPU|WebGPU)/ }).waitFor();
  const imported = await timeAction(page, async () => {
    await page.locator('input[type=file]').setInputFiles(path);
    await untilShown(page, '.import-dialog .primary:enabled');
    await page.locator('.import-dialog .primary').click();
    await untilShown(page, '.row-table [role=option]');
    await untilShown(page, '.span-editor .view-line');
  });
  await untilShown(page, '.tokens');
  const rows = Number(await page.locator('[role=option]').first().getAttribute('aria-setsize'));
  const lines = [...new Set(text.split('\n').slice(1))].map((line) => line.normalize('NFKC').toLowerCase());
  const searches = await timeSearches(page, lines);
  const keys = await timeTyping(page);
  const { usage } = await page.evaluate(() => navigator.storage.estimate());
  await page.locator('.span-editor[lang=ja]').click();
  await page.keyboard.press('ControlOrMeta+A');
  const mark = await timeKey(page, 'Enter', page.locator('main'), /, 1 marked/);
  await untilShown(page, '.status-bar', 'Saved');
  const start = performance.now();
  await page.reload();
  await untilShown(page, '.row-table [role=option]');
  return {
    'rows in the corpus': rows,
    'file (MB)': (Buffer.byteLength(text) / 1e6).toFixed(1),
    'import (s)': imported.seconds.toFixed(1),
    'longest task in it (ms)': imported.longestTaskMs,
    'search, first rows (ms)': medianAndWorst(searches.first),
    'search, all rows (ms)': medianAndWorst(searches.whole),
    'keystroke (ms)': medianAndWorst(keys),
    'first mark (ms)': Math.round(mark),
    'reload (s)': ((performance.now() - start) / 1000).toFixed(1),
    'storage (MB)': (usage! / 1e6).toFixed(1),
  };
}

const site = await serveSite();
const table = {};
for (const count of sizes.length > 0 ? sizes.map(Number) : [100_000, 1_000_000]) {
  const figures = await site.withPage((page, folder) => measure(page, folder, count));
  for (const [name, value] of Object.entries(figures)) table[name] = { ...table[name], [`${count} rows`]: value };
}
await site.close();
console.log(site.describe());
console.table(table);
