import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { checkAccessibility } from './axe.ts';
import { button, importRows, press, sourceBox, test, weightsRead } from './workbench.ts';

// Model-written.
const ROW = {
  en: 'My sister reads a book.',
  zh: '我姐姐看书。',
  ja: '姉は本を読む。',
  terms: [{ en: [3, 9], ja: [0, 1] }],
};

async function exported(page: Page, format: string): Promise<Buffer> {
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: format }).click(),
  ]);
  return readFile(await download.path());
}

async function table(page: Page): Promise<any[][]> {
  return Papa.parse<any[]>(String(await exported(page, 'CSV')).trimEnd(), { dynamicTyping: true }).data;
}

const total = (numbers: number[]) => numbers.reduce((sum, value) => sum + value);

test('a corpus row opens in Attention, where it is explored by keyboard and exported', async ({ page }) => {
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).check();
  const map = page.getByRole('application');
  const read = page.locator('.readout mark');
  await page.goto('./#/corpus');
  await importRows(page, [ROW]);
  await page.getByRole('option').click();
  await button(page, 'Open in Attention').click();

  const whole = await test.step('the first view is the last encoder layer, averaged over heads', async () => {
    await expect(page.getByRole('combobox', { name: 'Layer' }).locator(':checked')).toHaveText('4');
    await expect(page.locator('.sentences [data-marked]')).toHaveText(['sister']);
    const [header, ...rows] = await table(page);
    expect(header.join('')).toMatch(/^<ENZH2JA>Mysisterreadsabook\.<CONCAT>▁?我姐姐看书。<\/s>$/);
    for (const row of rows) expect(total(row.slice(1))).toBeCloseTo(1, 5);
    return { header, rows };
  });

  await test.step('the keys read a block’s exact weights, and light its tokens', async () => {
    await choose('English × Chinese');
    await map.focus();
    await press(page, 'ArrowDown');
    await press(page, 'End');
    await expect(read).toHaveText(['sister', '。']);
    await expect(page.locator('.sentences mark')).toHaveText(['sister', '。']);
    expect((await weightsRead(page))[0]).toBeCloseTo(whole.rows[2][whole.header.indexOf('。')], 6);
    await checkAccessibility(page, 'Attention, heatmap', map);
  });

  await test.step('the canvas follows the theme', async () => {
    const pixels = () => map.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('body')).not.toHaveCSS('background-color', 'rgb(244, 245, 247)');
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const dark = await pixels();
    // A figure is for white paper all the same.
    expect(String(await exported(page, 'SVG'))).toMatch(
      /<rect x="0" y="0"[^>]*fill="#ffffff"[^]*xml:lang="zh"[^>]*><tspan[^>]*>姐/,
    );
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(async () => (await pixels()) === dark).toBe(false);
  });

  await test.step('zooming and dragging change what is in sight, which is what is exported', async () => {
    await choose('Whole');
    await map.focus();
    await press(page, '+', 2);
    const { x, y, width, height } = (await map.boundingBox())!;
    await page.mouse.move(x + width / 2, y + height - 10);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, 0, { steps: 2 });
    await page.mouse.up();
    const [, ...rows] = await table(page);
    expect(rows.length).toBeLessThan(whole.rows.length / 2);
    expect(rows.at(-1)![0]).toBe('</s>');
    await button(page, 'Fit').click();
    expect((await exported(page, 'PNG')).readUInt32BE(16)).toBeGreaterThan(1000);
  });

  await test.step('a ranked head and a tile each open their head', async () => {
    const best = page.getByRole('list', { name: 'Heads that look across languages' }).getByRole('button').first();
    await choose('All heads');
    const tiles = page.locator('.head-grid button');
    await expect(tiles).toHaveCount(16);
    await checkAccessibility(page, 'Attention, all heads', tiles);
    await tiles.filter({ hasText: (await best.textContent())! }).press('Enter');
    await expect(best).toHaveAttribute('aria-current', 'true');
    await expect(page.getByRole('radio', { name: 'Heatmap' })).toBeFocused();
  });

  await test.step('lines join the words of her translation to those of the sources', async () => {
    await choose('Lines');
    await choose('Cross');
    for (const name of ['Merge into words', 'Hide special tokens']) await page.getByLabel(name).check();
    await map.press('Enter');
    await expect(read.first()).toHaveText('姉');
    const [header, first] = await table(page);
    expect(header.slice(1, 4)).toEqual(['My', 'sister', 'reads']);
    expect(total(first.slice(1))).toBeCloseTo(1, 5);
    expect((await weightsRead(page))[0]).toBeCloseTo(Math.max(...first.slice(1)), 6);
  });

  await test.step('without her translation, the model’s is shared out by source', async () => {
    await choose('By source');
    await sourceBox(page, 'Japanese').clear();
    await expect(page.getByRole('heading', { name: 'The model’s translation' })).toBeVisible();
    const [header, first] = await table(page);
    expect(header).toEqual(['Word', 'English', 'Chinese', 'Tags and punctuation']);
    expect(total(first.slice(1))).toBeCloseTo(1, 5);
    await checkAccessibility(page, 'Attention, by source', page.getByRole('table'));
  });

  await test.step('a selection is outlined until its text changes, and too long an input says so', async () => {
    const outlines = button(page, /^Remove the outline/);
    await sourceBox(page, 'Chinese').press('Shift+ArrowRight');
    await button(page, 'Outline selection').click();
    await expect(outlines).toHaveText(['sister', '我']);
    await sourceBox(page, 'English').fill('a '.repeat(600));
    await expect(outlines).toHaveText(['我']);
    await expect(page.getByRole('main').getByRole('alert')).toContainText('the model reads 512 at most');
  });
});
