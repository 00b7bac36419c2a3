// The models and sentences that the comparisons share.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { readModelFolder } from '../../../src/cli/model-folders.ts';
import { readRowFiles } from '../../../src/cli/row-files.ts';
import { Model } from '../../../src/jobs/model.ts';
import { PEERS, PYTHON, WORK } from './hosts.ts';

const ONNX_PYTHON = process.env.YAKUGO_ONNX_PYTHON ?? '.venv-onnx/bin/python';

/** A comparison that this machine is not set up for. */
export class Missing extends Error {}

function need(path, what) {
  if (!path || !existsSync(path)) throw new Missing(`needs ${what}`);
  return path;
}

export const needPython = () => need(PYTHON, 'Python');
const run = (command, args, options = {}) => execFileSync(command, args, { stdio: 'pipe', ...options });

/** `built-in`, or `big`: the same padded out to OPUS-MT's size. It has no device, and so can only tokenise. */
export async function modelNamed(name) {
  const folder = join(WORK, name);
  if (name === 'built-in') cpSync('public/models/starter', folder, { recursive: true });
  else if (!existsSync(folder)) run('npx', ['tsx', 'tests/bench/big-model.ts', folder]);
  return { folder, model: new Model(await readModelFolder(folder), undefined) };
}

export function prepareTransformersJs(name) {
  const onnx = join(WORK, 'onnx', name);
  if (!existsSync(onnx)) run(need(ONNX_PYTHON, 'Optimum'), [`${PEERS}/export_onnx.py`, join(WORK, name), onnx]);
  if (existsSync(`${PEERS}/node_modules`)) return;
  run('npm', ['install', '--ignore-scripts', '--no-package-lock'], { cwd: PEERS });
}

export function readData(data, path) {
  return readRowFiles([need(data && join(data, path), `--data, with ${path}`)]);
}
