import { expect, type Page } from '@playwright/test';
import { startStaticHost } from '../support/static-host.ts';
import {
  button,
  openScreen,
  output,
  press,
  reloadOnceSaved,
  runResult,
  sourceBox,
  startTeaching,
  test,
} from './workbench.ts';

test.use({ serviceWorkers: 'allow' });

async function translate(page: Page) {
  await openScreen(page, 'Translate');
  await sourceBox(page, 'English').fill('It will rain tomorrow.');
  await expect(output(page, 'From English')).toContainText('雨');
}

async function teach(page: Page) {
  await startTeaching(page, 1);
  await runResult(page);
  await button(page, 'Discard').click();
  await button(page.getByRole('alertdialog'), 'Discard version').click();
}

test('a plain host serves it from a sub-path, an update waits for a run, and it works offline', async ({
  page,
  context,
  origins,
}) => {
  const host = await startStaticHost();
  origins.push(host.origin);
  const isolated = () => page.evaluate(() => crossOriginIsolated);

  await test.step('without isolation headers it translates and teaches on one thread, and says so', async () => {
    await page.goto(host.url);
    await translate(page);
    expect(await isolated()).toBe(false);
    await button(page, /^Device/).click();
    await expect(page.getByRole('dialog')).toContainText(/1 thread.*no isolation headers/);
    await press(page, 'Escape');
    await openScreen(page, 'Corpus');
    await button(page, 'Load sample rows').click();
    await teach(page);
    await expect(page.getByText('Works offline')).toBeVisible();
  });

  await test.step('it can be installed', async () => {
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  await test.step('an update waits for the run and for other tabs, and then brings isolation', async () => {
    await startTeaching(page, 100_000);
    host.publish('second');
    await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
    await button(page, 'Update now').click();
    await expect(page.getByText('The update waits until the running job ends')).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByText('Teaching was cancelled')).toBeVisible();

    const other = await context.newPage();
    await other.goto(`${host.url}icon.svg`);
    await button(page, 'Update now').click();
    await expect(page.getByText('Close Yakugo’s other tabs')).toBeVisible();
    await other.close();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
    expect(await isolated()).toBe(true);
  });

  await test.step('with the host gone it opens every screen, translates and teaches', async () => {
    host.stop();
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await reloadOnceSaved(page);
    await translate(page);
    await teach(page);
    for (const link of await page.getByRole('navigation').getByRole('link').all()) {
      await openScreen(page, await link.innerText());
    }
    await expect(page.locator('.notice.error')).toHaveCount(0);
    await button(page, /^Device/).click();
    await expect(page.getByRole('dialog')).toContainText(
      `${await page.evaluate(() => navigator.hardwareConcurrency)} thread`,
    );
  });
});
