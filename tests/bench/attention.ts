// Measures frame times of the Attention screen on a 500-token input, in Chromium, on the build in dist.
//   npx vite build && npx tsx tests/bench/attention.ts
import { availableParallelism, cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { quantile } from 'd3';
import { preview } from 'vite';
import { findChromium } from '../../scripts/chromium.ts';

const INPUT = {
  Japanese: '姉は毎晩本を読む。',
  English: 'My sister reads a book every night. ',
  Chinese: '我姐姐每天晚上看书。',
};
const SENTENCES = 29;
const FRAMES = 120;

/**
 * Runs in the page. Acts once a frame, and gives the time from each frame to the next. A frame in which the map's
 * pixels stayed the same measured nothing, so a first pass counts those that changed.
 */
async function drive({ action, frames }) {
  const plot = document.querySelector('.plot');
  const canvas = plot.querySelector('canvas');
  const head = document.querySelectorAll('.inspector select')[1];
  const { x, y, width, height } = plot.getBoundingClientRect();
  const at = { bubbles: true, cancelable: true, view: window, clientX: x + width / 2, clientY: y + height / 2 };
  const result = { changed: 0, checked: 10, times: [] };
  if (action === 'pan') plot.dispatchEvent(new MouseEvent('mousedown', at));
  let [last, pixels] = [0, canvas.toDataURL()];
  for (let frame = 1; frame <= result.checked + 2 + frames; frame++) {
    const moved = {
      ...at,
      clientX: at.clientX + 150 * Math.sin(frame / 9),
      clientY: at.clientY + 150 * Math.sin(frame / 7),
    };
    if (action === 'pan') window.dispatchEvent(new MouseEvent('mousemove', moved));
    if (action === 'hover') plot.dispatchEvent(new PointerEvent('pointermove', moved));
    if (action === 'zoom') {
      plot.dispatchEvent(new WheelEvent('wheel', { ...at, ctrlKey: true, deltaY: frame % 66 < 33 ? -8 : 8 }));
    }
    if (action === 'switch heads') {
      head.selectedIndex = (head.selectedIndex + 1) % head.length;
      head.dispatchEvent(new Event('change', { bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    if (frame <= result.checked) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      result.changed += Number(pixels !== (pixels = canvas.toDataURL()));
    } else if (frame > result.checked + 2) result.times.push(now - last);
    last = now;
  }
  if (action === 'pan') window.dispatchEvent(new MouseEvent('mouseup', at));
  return result;
}

const server = await preview({ logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(`${server.resolvedUrls.local[0]}#/attention`);
  for (const [name, sentence] of Object.entries(INPUT)) {
    await page.getByRole('textbox', { name }).fill(sentence.repeat(name === 'English' ? SENTENCES + 1 : SENTENCES));
  }
  await page.locator('[aria-busy=false] .ranking').waitFor({ timeout: 120_000 });
  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  const tokens = csv.trimEnd().split('\n').length - 1;
  if (tokens < 500) throw new Error(`The input has only ${tokens} tokens.`);

  const results = {};
  for (const view of ['Heatmap', 'Lines']) {
    await page.getByRole('radio', { name: view }).check();
    for (const action of ['switch heads', 'hover', 'zoom', 'pan']) {
      if (action === 'pan') {
        await page.getByRole('button', { name: 'Fit' }).click({ force: true });
        for (let step = 0; step < 6; step++) await page.getByRole('button', { name: 'Zoom in' }).click();
      }
      const { changed, checked, times } = await page.evaluate(drive, { action, frames: FRAMES });
      if (changed < checked) throw new Error(`${view}, ${action}: only ${changed} of ${checked} frames were redrawn.`);
      const at = (part) => Number(quantile(times, part).toFixed(1));
      results[`${view}, ${action}`] = { 'median (ms)': at(0.5), '95th percentile': at(0.95), worst: at(1) };
    }
  }
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Chromium ${browser.version()}, ${tokens} tokens`);
  console.table(results);
} finally {
  await browser.close();
  await server.close();
}
