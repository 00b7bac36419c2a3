// Brings a checkout up to date: `node scripts/prepare.mjs [install] [web] [cli]` takes the steps that are named,
// each only if its inputs are newer. It is JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const SHARED_INPUTS = ['package-lock.json', 'vite.config.ts', 'scripts', 'src'];
const STEPS = {
  install: { command: 'npm ci', inputs: ['package-lock.json'], output: 'node_modules/.package-lock.json' },
  web: {
    command: 'npx vite build',
    inputs: [...SHARED_INPUTS, 'workers', 'public', 'index.html'],
    output: 'dist/web/index.html',
  },
  cli: { command: 'npx vite build --ssr', inputs: SHARED_INPUTS, output: 'dist/cli/yakugo.js' },
};

/** When a file, or anything in a folder, last changed. Zero if it does not exist. */
function changed(path) {
  const status = statSync(path, { throwIfNoEntry: false });
  const inside = status?.isDirectory() ? readdirSync(path).map((name) => changed(join(path, name))) : [];
  return Math.max(status?.mtimeMs ?? 0, ...inside);
}

// npm runs this file to build a package for `npm pack` or an install from git, but after `npm ci` too, which needs none.
const steps = process.env.npm_command === 'ci' ? [] : process.argv.slice(2);

for (const name of steps) {
  const { command, inputs, output } = STEPS[name];
  if (inputs.every((input) => changed(join(root, input)) <= changed(join(root, output)))) continue;
  console.error(`Preparing: ${command}`);
  // Kept off standard output, which belongs to the command that follows.
  const { status, stdout, stderr } = spawnSync(command, { cwd: root, shell: true, encoding: 'utf8' });
  if (status === 0) continue;
  console.error(stdout, stderr);
  process.exit(1);
}
