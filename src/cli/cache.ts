import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Cache } from '../jobs/cache.ts';

export const CACHE_FOLDER: string = process.env.YAKUGO_CACHE ?? envPaths('yakugo', { suffix: '' }).cache;

async function write(key: string, bytes: Uint8Array): Promise<void> {
  const draft = join(CACHE_FOLDER, `${key}.${process.pid}.draft`);
  await mkdir(CACHE_FOLDER, { recursive: true });
  await writeFile(draft, bytes);
  await rename(draft, join(CACHE_FOLDER, key));
}

/** Losing it costs only time, so no failure here fails a job. */
export const diskCache: Cache = {
  read: (key) => readFile(join(CACHE_FOLDER, key)).catch(() => undefined),
  write: (key, bytes) =>
    write(key, bytes).catch((error: Error) => console.error(`yakugo: nothing is cached: ${error.message}`)),
};
