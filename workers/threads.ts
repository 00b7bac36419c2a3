// The threads that a worker lends to the CPU kernels.
import type { ThreadHost, ThreadSetup } from '../src/jobs/threads.ts';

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

export const threads: ThreadHost = { count: crossOriginIsolated ? navigator.hardwareConcurrency : 1, spawn };
