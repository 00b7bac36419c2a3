// Times whole features, through the page and through the terminal, on small and large inputs.
//   npx tsx tests/bench/features.ts DATA [page|terminal]
// It needs the built command line. The corpus, alignment, suggestions and attention have scripts of their own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median } from '../../src/core/median.ts';
import { button, importRows, openScreen, output, runResult, sourceBox, startTeaching } from '../e2e/workbench.ts';
import { serveSite, timeAction, timeKey, untilShown } from './browser.ts';

const [data, only] = process.argv.slice(2);
const show = (what, value) => console.log(`| ${what} | ${value} |`);
const inSeconds = (seconds) => `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
const timed = ({ seconds, longestTaskMs }) => `${inSeconds(seconds)}, longest task ${Math.round(longestTaskMs)} ms`;
const linesOf = (path) => readFileSync(join(data, path), 'utf8').trimEnd().split('\n');
const englishOf = (path, count) =>
  linesOf(path)
    .slice(1, count + 1)
    .map((line) => line.split('\t')[0]);
const marked = linesOf('terms/en-ja/teach-1.jsonl').map((line) => JSON.parse(line));

function terminal(scratch) {
  const env = { ...process.env, YAKUGO_CACHE: join(scratch, 'cache') };
  function time(what, ...args) {
    const start = performance.now();
    execFileSync(process.execPath, ['dist/cli/yakugo.js', ...args], { env, stdio: 'pipe', maxBuffer: 2 ** 28 });
    show(`Terminal: ${what}`, inSeconds((performance.now() - start) / 1000));
  }
  function save(name, lines) {
    writeFileSync(join(scratch, name), lines.join('\n'));
    return join(scratch, name);
  }
  const translate = (what, name, lines) => time(`translate ${what}`, 'translate', '--from', 'en', save(name, lines));
  translate('one sentence', 'one.txt', englishOf('test/tatoeba-dev.tsv', 1));
  translate('500 short sentences', 'short.txt', englishOf('test/tatoeba-dev.tsv', 500));
  translate('200 technical sentences', 'long.txt', englishOf('test/techdocs-dev.tsv', 200));
  const [reference, system, baseline] = ['reference', 'KYB', 'Online-B'].map((name) =>
    join(data, `scores/en-ja.${name}.txt`),
  );
  time(
    'score 2,037 lines, with the paired bootstrap',
    'score',
    '--lang',
    'ja',
    '--ref',
    reference,
    '--baseline',
    baseline,
    system,
  );
  time('convert 154,000 rows from gzip to TMX', 'convert', '--format', 'tmx', join(data, 'train/tatoeba.tsv.gz'));
  const teach = (what, rows) =>
    time(
      `teach ${what}`,
      'teach',
      '--out',
      join(scratch, 'taught'),
      save(
        'rows.jsonl',
        rows.map((row) => JSON.stringify(row)),
      ),
    );
  teach('one term, preparing the model first', marked.slice(0, 1));
  teach('one term', marked.slice(0, 1));
  teach('45 terms', marked);
  time(
    'export the taught model as a zip',
    'export',
    '--model',
    join(scratch, 'taught'),
    '--out',
    join(scratch, 'taught.zip'),
  );
}

async function inPage(page) {
  const now = async () => inSeconds((await page.evaluate(() => performance.now())) / 1000);
  await page.goto('./', { waitUntil: 'commit' });
  await untilShown(page, 'textarea');
  show('Page: first visit, until text can be typed', await now());
  await sourceBox(page, 'English').fill('I have 1 cat.');
  await untilShown(page, 'article p', '猫');
  show('Page: first visit, until the first translation', await now());
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const own = fetched.filter((url) => url.endsWith('.js') && !page.workers().some((worker) => worker.url() === url));
  const sizes = await Promise.all(own.map(async (url) => gzipSync(await (await page.request.get(url)).body()).length));
  show("Page: the first screen's scripts, gzipped", `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB`);

  await untilShown(page, 'footer', 'Works offline');
  const times = [];
  for (const digit of '3579864') {
    await sourceBox(page, 'English').evaluate((box) => box.setSelectionRange(7, 8));
    times.push(
      await timeKey(
        page,
        digit,
        output(page, 'From English'),
        new RegExp(`[${digit}${'〇一二三四五六七八九'[digit]}]`),
      ),
    );
  }
  show('Page: from a key to the new translation, median', `${Math.round(median(times))} ms`);
  const text = `${englishOf('test/tatoeba-dev.tsv', 500).join('\n')}\n12345`;
  const pasting = await timeAction(page, async () => {
    await sourceBox(page, 'English').focus();
    await sourceBox(page, 'English').selectText();
    await page.keyboard.insertText(text.replaceAll('\n', ' '));
    await untilShown(page, 'article p', '12345');
  });
  show('Page: translate 500 short sentences', timed(pasting));

  await openScreen(page, 'Corpus');
  await importRows(page, marked);
  const opening = await timeAction(page, async () => {
    await openScreen(page, 'Teach');
    await button(page, 'Start teaching').waitFor();
  });
  show('Page: open the Teach screen with 45 terms', timed(opening));
  for (const [what, epochs] of [['guarded, with what is left of preparing'], ['masked', 10]]) {
    const teaching = await timeAction(page, async () => {
      await startTeaching(page, epochs);
      await runResult(page);
    });
    show(`Page: teach 45 terms, ${what}`, timed(teaching));
    await button(page, 'Discard').click();
    await button(page.getByRole('alertdialog'), /^Discard/).click();
  }
}

const site = await serveSite();
const scratch = mkdtempSync(join(tmpdir(), 'yakugo-bench-'));
try {
  if (only !== 'terminal') await site.withPage(inPage);
  if (only !== 'page') terminal(scratch);
  console.log(site.describe());
} finally {
  rmSync(scratch, { recursive: true });
  await site.close();
}
