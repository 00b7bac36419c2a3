import { expose } from 'comlink';
import type { ThreadSetup } from '../src/jobs/threads.ts';
import { createWorkbench } from '../src/jobs/workbench/workbench.ts';
import { browserCache } from '../src/storage/cache.ts';
import { browserDownloads } from '../src/storage/downloads.ts';
import { createModelLibrary } from '../src/storage/model-library.ts';
import { browserRuns } from '../src/storage/runs.ts';
import { createEndpoint } from './endpoint.ts';

function spawn(setup: ThreadSetup): Promise<void> {
  const thread = new Worker(new URL('./kernel-thread.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    const fail = (event: ErrorEvent) => {
      event.preventDefault();
      reject(new Error(`A CPU thread could not start: ${event.message ?? 'its script did not load'}`));
    };
    thread.addEventListener('error', fail);
    thread.addEventListener('message', () => {
      // From here on a thread's error rises to the page, which starts the engine afresh.
      thread.removeEventListener('error', fail);
      resolve();
    });
    thread.postMessage(setup);
  });
}

// This script is one folder below the site's root, both in the sources (workers/) and in a build (assets/).
const library = createModelLibrary(new URL('..', location.href));
const threads = { count: crossOriginIsolated ? navigator.hardwareConcurrency : 1, spawn };

expose(
  createEndpoint(
    createWorkbench({ library, threads, cache: browserCache, downloads: browserDownloads, runs: browserRuns }),
  ),
);
