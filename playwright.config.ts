import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

const port = Number(process.env['YAKUGO_E2E_PORT'] ?? 4317);
// The build is served from a sub-path, so every test also shows that no address assumes the root.
const base = '/workbench/';
const baseURL = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: 'tests/e2e',
  // Most tests wait for one thread, and more than two at once would starve the engine.
  workers: 2,
  forbidOnly: Boolean(process.env['CI']),
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1360, height: 860 },
    actionTimeout: 30_000,
    // Otherwise every test would store the whole release.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `node scripts/prepare.mjs web cli && npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`,
    url: baseURL,
    env: { YAKUGO_MIRRORS: 'http://127.0.0.1:*' },
    timeout: 180_000,
  },
});
