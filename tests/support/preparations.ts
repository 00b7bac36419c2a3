// Preparing the built-in model is the slowest thing that a test waits for. tests/engine/teaching.test.ts does it
// afresh, and the browser tests start from its result. Where they find none, the product prepares the model itself.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Has the layout of the product's cache. */
export const PREPARATIONS = join(import.meta.dirname, '../../dist/preparations');

export function sharePreparations(files: ReadonlyMap<string, Uint8Array>): void {
  rmSync(PREPARATIONS, { recursive: true, force: true });
  mkdirSync(PREPARATIONS, { recursive: true });
  for (const [name, bytes] of files) writeFileSync(join(PREPARATIONS, name), bytes);
}
