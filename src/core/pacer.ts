const SLICE_MS = 25;

/**
 * Returns what a long job awaits between its steps. The CPU kernels never leave the thread by themselves, so this lets
 * messages in now and then, and throws once one of them has cancelled the job.
 */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let lastPause = performance.now();
  return async () => {
    if (performance.now() - lastPause > SLICE_MS) {
      // A message, since browsers delay nested timers.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      port1.close();
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
  };
}
