// What the browser gives the engine for free: threads and WebGPU.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { UserError } from '../core/errors.ts';
import { JOIN_POOL_SOURCE, type ThreadHost } from '../jobs/threads.ts';

const THREAD_SOURCE = `
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const member = (${JOIN_POOL_SOURCE})(workerData);
  parentPort.postMessage('ready');
  member.serve();
`;

export function nodeThreads(count: number = availableParallelism()): ThreadHost {
  return {
    count,
    wideVectors: process.execArgv.includes('--experimental-wasm-revectorize'),
    async spawn(setup) {
      const worker = new Worker(THREAD_SOURCE, { eval: true, workerData: setup });
      await once(worker, 'message');
      worker.unref();
    },
  };
}

/** Puts Dawn where a browser has its WebGPU. */
export async function installWebGpu(): Promise<void> {
  if (globalThis.navigator?.gpu) return;
  const { create, globals } = await import('webgpu').catch((error: Error) => {
    throw new UserError(`WebGPU needs the optional package "webgpu", which did not load: ${error.message}`);
  });
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu: create([]) }, configurable: true });
}
