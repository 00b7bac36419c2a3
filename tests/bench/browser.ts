// The built page in Chromium, for timings.
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { findChromium } from '../../scripts/chromium.ts';

export interface Site {
  /** The hardware and the browser, once a page has been opened. */
  readonly describe: () => string;
  /**
   * Runs `work` in a new profile, on a blank page whose `goto` takes addresses such as `./#/corpus`. The profile is on
   * disk, since a private window would keep IndexedDB in memory. `folder` is for scratch files, and is removed too.
   */
  readonly withPage: <Result>(work: (page: Page, folder: string) => Promise<Result>) => Promise<Result>;
  readonly close: () => Promise<void>;
}

/** Builds the page and serves it on a free loopback port. */
export async function serveSite(browserFlags: readonly string[] = []): Promise<Site> {
  await build({ logLevel: 'error' });
  const server = await preview({ logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
  let version = '';
  return {
    describe: () => `${cpus()[0].model}, ${availableParallelism()} cores, Chromium ${version}`,
    async withPage(work) {
      const folder = await mkdtemp(join(tmpdir(), 'yakugo-bench-'));
      const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
        executablePath: findChromium(),
        args: [...browserFlags],
        baseURL: server.resolvedUrls!.local[0],
        viewport: { width: 1360, height: 860 },
      });
      try {
        version = context.browser()!.version();
        context.setDefaultTimeout(60_000);
        // tsx names functions through this helper, also in those that are sent to the page.
        await context.addInitScript('globalThis.__name = (value) => value');
        return await work(context.pages()[0], folder);
      } finally {
        await context.close();
        await rm(folder, { recursive: true });
      }
    },
    close: () => server.close(),
  };
}

/** Resolves once the element is in the page. Playwright's own waiting looks only every half second. */
export async function untilShown(page: Page, selector: string, text = ''): Promise<void> {
  await page.waitForFunction(
    ([selector, text]) => [...document.querySelectorAll(selector)].some((found) => found.textContent.includes(text)),
    [selector, text],
  );
}

/** How long an action takes, and the main thread's longest task meanwhile. Chromium reports none under 50 ms. */
export async function timeAction(
  page: Page,
  action: () => Promise<unknown>,
): Promise<{ seconds: number; longestTaskMs: number }> {
  const longest = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    return () => Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration));
  });
  const start = performance.now();
  await action();
  const seconds = (performance.now() - start) / 1000;
  return { seconds, longestTaskMs: await longest.evaluate((read) => read()) };
}

/** Milliseconds from a key's press to the end of the first frame in which the text of `watched` matches `pattern`. */
export async function timeKey(page: Page, key: string, watched: Locator, pattern: RegExp): Promise<number> {
  const watch = await watched.evaluateHandle((element, expected) => {
    let pressed: number;
    addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true, once: true });
    const shown = new Promise<number>((resolve) => {
      const look = () => {
        if (pressed === undefined || !expected.test(element.textContent)) requestAnimationFrame(look);
        else setTimeout(() => resolve(performance.now() - pressed));
      };
      requestAnimationFrame(look);
    });
    return { shown };
  }, pattern);
  await page.keyboard.press(key);
  return watch.evaluate(({ shown }) => shown);
}
