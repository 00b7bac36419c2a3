// The package as a user gets it, from the files that git knows. By default it is packed, which builds it with the same
// script as an install from git. YAKUGO_INSTALL_FROM=git takes that route itself, which fetches every build tool.
import { type ChildProcess, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { contentSecurityPolicy } from '../../src/core/headers.ts';
import { PREPARATIONS } from '../support/preparations.ts';
import { output, sourceBox, test } from './workbench.ts';

let scratch: string;
let server: ChildProcess | undefined;
test.beforeAll(() => void (scratch = mkdtempSync(join(tmpdir(), 'yakugo-'))));
test.afterAll(() => {
  server?.kill();
  rmSync(scratch, { recursive: true, maxRetries: 3 });
});

function run(command: string, cwd: string): string {
  const env = { ...process.env, YAKUGO_CACHE: join(scratch, 'cache'), YAKUGO_MIRRORS: '' };
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** What `npm install` is given. */
function packageSource(): string {
  if (process.env['YAKUGO_INSTALL_FROM'] === 'git') return `--prefer-offline git+${pathToFileURL(resolve('.')).href}`;
  const copy = join(scratch, 'checkout');
  const files = run('git ls-files -z --cached --others --exclude-standard', '.').split('\0').filter(existsSync);
  for (const file of files) cpSync(file, join(copy, file));
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  return `--offline ${join(copy, run('npm pack --silent', copy).trim())}`;
}

/** Sends the path as it is written, where `fetch` would resolve its dots first. */
async function statusOf(address: string, path: string): Promise<number> {
  const [response] = await once(get(address, { path }), 'response');
  return response.resume().statusCode;
}

test('installed in an empty folder, yakugo teaches, translates and serves its build', async ({ page, origins }) => {
  const home = join(scratch, 'home');
  mkdirSync(home);
  run(`npm install --prefix . --omit=optional --no-audit ${packageSource()}`, home);
  expect(readdirSync(join(home, 'node_modules')).filter((name) => /^\w/.test(name))).toEqual(['yakugo']);

  if (existsSync(PREPARATIONS)) cpSync(PREPARATIONS, join(scratch, 'cache'), { recursive: true });
  writeFileSync(join(home, 'glossary.tsv'), 'en\tja\nLisbon\tリスボン\n');
  writeFileSync(join(home, 'news.txt'), 'My father works in Lisbon.\n');
  const yakugo = (line: string) => run(`npx --no yakugo ${line}`, home);
  expect(yakugo('teach --out taught glossary.tsv')).toContain('Learned 1 of 1');
  expect(yakugo('translate --model taught news.txt')).toMatch(/父.*リスボン/);

  server = spawn(process.execPath, [join(home, 'node_modules/yakugo/dist/cli/yakugo.js'), '--port', '0']);
  const [address] = /http:\S+/.exec(String(await once(server.stdout!, 'data')))!;
  expect(new URL(address).hostname).toBe('127.0.0.1');
  origins.push(new URL(address).origin);
  expect((await page.goto(address))!.headers()['content-security-policy']).toBe(contentSecurityPolicy());
  expect(await page.evaluate('crossOriginIsolated')).toBe(true);
  await sourceBox(page, 'English').fill('It will rain tomorrow.');
  await expect(output(page, 'From English')).toContainText('雨');
  for (const path of ['/../cli/yakugo.js', '/%2e%2e/%2e%2e/package.json', '/..%5Ccli%5Cyakugo.js', '/%']) {
    expect(await statusOf(address, path), path).toBe(404);
  }
  expect(await statusOf(address, '/icon.svg')).toBe(200);
});
