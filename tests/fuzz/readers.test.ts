// For a longer search: YAKUGO_FUZZ_CASES=20000 YAKUGO_FUZZ_SEED=1000 npx vitest run tests/fuzz
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';

const { YAKUGO_FUZZ_SEED: seed = '1', YAKUGO_FUZZ_CASES: cases = '400' } = process.env;
/** An input takes a millisecond or so. This only tells a hang from a busy machine. */
const HANG_MS = 20_000;

test('every mutated file gives a result or a clear error, in bounded time and memory', { timeout: 0 }, async () => {
  const command = ['--max-old-space-size=256', '--import', 'tsx', 'tests/fuzz/readers.ts', seed, cases];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const watchdog = setTimeout(() => child.kill('SIGKILL'), HANG_MS);
  let log = '';
  child.stdout.on('data', (text) => ((log += text), watchdog.refresh()));
  const [status] = await once(child, 'close');
  clearTimeout(watchdog);

  const lines = log.trimEnd().split('\n');
  expect(lines.filter((line) => !/\t(read|refused)$/.test(line)).slice(0, 10)).toEqual([]);
  expect(status).toBe(0);
  // Both outcomes for each of the files, or the mutations would be too mild or too wild to show anything.
  expect(new Set(lines.map((line) => line.replace(/\t\d+/, ''))).size).toBe((2 * lines.length) / Number(cases));
});
