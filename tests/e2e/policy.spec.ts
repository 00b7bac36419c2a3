// The Content-Security-Policy. The stand-in hub is allowed as 127.0.0.1, so as localhost it is some other origin.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { contentSecurityPolicy } from '../../src/core/headers.ts';
import { Hub } from '../support/hub.ts';
import { button, test } from './workbench.ts';

function reaches(url: string): Promise<boolean> {
  return fetch(url).then(
    () => true,
    () => false,
  );
}

test('neither a worker nor a page served without headers reaches another origin', async ({ page, origins, guard }) => {
  const hub = await Hub.start();
  const other = hub.url.replace('127.0.0.1', 'localhost');
  origins.push(hub.url, other);
  await page.route('**/workbench/', (route) => route.fulfill({ path: 'dist/web/index.html' }));
  const [worker] = await Promise.all([page.waitForEvent('worker'), page.goto('./')]);
  await expect(button(page, /^It will rain/)).toBeVisible();
  expect(await page.evaluate(reaches, `${other}/from-page`)).toBe(false);
  expect(await worker.evaluate(reaches, `${other}/from-worker`)).toBe(false);
  expect(await worker.evaluate(reaches, `${hub.url}/mirror`)).toBe(true);
  hub.stop();
  expect(hub.requests.map(({ path }) => path)).toEqual(['/mirror']);

  // The guard on every test must notice both.
  const violation = (path: string) => expect.stringMatching(`^Policy violation.*${path}`);
  await expect.poll(() => guard.toSorted()).toEqual([violation('from-page'), violation('from-worker')]);
  guard.length = 0;
});

test('static hosts are given the policy, without any mirror', () => {
  expect(readFileSync('dist/web/_headers', 'utf8')).toContain(`Content-Security-Policy: ${contentSecurityPolicy()}\n`);
});
