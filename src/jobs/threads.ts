// What a host needs to lend the CPU kernels its threads.
import { joinPool, type ThreadSetup } from '../engine/wasm/threads.ts';

export type { ThreadHost, ThreadSetup } from '../engine/wasm/threads.ts';

/** The body of a kernel thread. It never returns. */
export function serveKernels(setup: ThreadSetup, onReady: () => void): void {
  const member = joinPool(setup);
  onReady();
  member.serve();
}

/** For a host that starts threads from source text: a function that takes the setup and has `serve`. */
export const JOIN_POOL_SOURCE: string = joinPool.toString();
