// What the corpus benchmarks share: the data folder's tables, and the jobs with the built-in model.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { build } from 'vite';
import { wasmKernels } from '../../scripts/wasm-kernels-plugin.ts';
import type { Row, Texts } from '../../src/core/rows/row.ts';
import type * as Jobs from './discovery-jobs.ts';

const OUT = 'dist/bench-discovery';

export function readLines(folder: string, name: string): string[] {
  const bytes = readFileSync(join(folder, name));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().replace(/\n$/, '').split('\n');
}

/** Every line in its place, which the importer does not promise. */
export function readTable(folder: string, name: string): Texts[] {
  const [header, ...lines] = readLines(folder, name).map((line) => line.split('\t'));
  return lines.map((cells) =>
    Object.fromEntries(header.flatMap((language, i) => (cells[i] ? [[language, cells[i]]] : []))),
  );
}

export function readMarkedRows(folder: string, name: string): Row[] {
  return readLines(folder, `terms/${name}.jsonl`).map((line) => {
    const { terms, ...texts } = JSON.parse(line);
    return { texts, terms };
  });
}

export async function openJobs() {
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [wasmKernels()],
    build: { ssr: 'tests/bench/discovery-jobs.ts', outDir: OUT, copyPublicDir: false },
  });
  const jobs: typeof Jobs = await import(pathToFileURL(resolve(OUT, 'discovery-jobs.js')).href);
  return { ...jobs, model: await jobs.openModel({ model: 'public/models/starter', device: 'cpu' }) };
}
