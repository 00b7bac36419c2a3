// Runs a measurement in Node, in Chromium or in Python, each time afresh.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { findChromium } from '../../../scripts/chromium.ts';
import { softwareWebGpuEnvironment } from '../../../scripts/software-webgpu.ts';
import { wasmKernels } from '../../../scripts/wasm-kernels-plugin.ts';
import { ISOLATION_HEADERS } from '../../../src/core/headers.ts';

/** Models and their conversions, which are kept from run to run. */
export const WORK = 'node_modules/.cache/yakugo-bench';
export const PEERS = 'tests/bench/peers';
export const PYTHON = process.env.YAKUGO_PYTHON ?? '.venv/bin/python';
const OUT = 'dist/bench';

export async function buildMeasurements() {
  mkdirSync(WORK, { recursive: true });
  const shared = { configFile: false, logLevel: 'error', publicDir: false, plugins: [wasmKernels()] };
  await build({ ...shared, build: { ssr: 'tests/bench/speed/in-node.ts', outDir: `${OUT}/node` } });
  const rolldownOptions = { input: 'tests/bench/speed/in-worker.ts', output: { entryFileNames: 'worker.js' } };
  // TF.js makes its threads' script from a function's source text, which minifying breaks.
  const web = { outDir: `${OUT}/web`, rolldownOptions, minify: false, modulePreload: false };
  await build({ ...shared, worker: { format: 'es' }, build: web });
  writeFileSync(`${OUT}/web/index.html`, '<!doctype html>');
}

function inProcess(command, script, name, job) {
  const file = join(WORK, 'job.json');
  writeFileSync(file, JSON.stringify(job));
  const env = { ...softwareWebGpuEnvironment(), ...process.env };
  const output = execFileSync(command, [script, name, file], { env, stdio: 'pipe', encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
}

export const inNode = (name, job = {}) => inProcess(process.execPath, `${OUT}/node/in-node.js`, name, job);
export const inPython = (name, job) => inProcess(PYTHON, `${PEERS}/native.py`, name, job);

const ROOTS = {
  '/models/': WORK,
  '/peers/': `${PEERS}/node_modules`,
  '/tfjs/': 'node_modules/@tensorflow/tfjs-backend-wasm/dist',
  '/': `${OUT}/web`,
};

export async function inChromium(name, job = {}) {
  const server = createServer((request, response) => {
    const [prefix, root] = Object.entries(ROOTS).find(([start]) => request.url.startsWith(start));
    request.url = request.url.slice(prefix.length - 1);
    response.setHeaders(new Map(Object.entries(ISOLATION_HEADERS)));
    sirv(root, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--enable-unsafe-webgpu'] });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    // As text, since tsx adds helpers to functions that the page lacks.
    const { result, error } = await page.evaluate(`new Promise((resolve) => {
      const worker = new Worker('/worker.js', { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve({ error: message ?? 'The worker did not load.' });
      worker.postMessage(${JSON.stringify({ name, job })});
    })`);
    if (error) throw new Error(`${name} failed in Chromium: ${error}`);
    return result;
  } finally {
    await browser.close();
    server.close();
  }
}
