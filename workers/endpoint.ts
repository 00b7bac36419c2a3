// The worker's half of src/bridge/bridge.ts. A signal cannot be cloned, so a call is cancelled by its id.
import { releaseProxy, type Remote } from 'comlink';
import type { JobControl } from '../src/core/contract.ts';

/** Async functions whose last parameter may be a `JobControl`. */
export type Jobs<Api> = { [Name in keyof Api]: (...args: never[]) => Promise<unknown> };

export type ProgressListener = (progress: unknown) => void;

export interface Endpoint {
  /** With `onProgress`, the job gets a `JobControl` after its other arguments. */
  call(id: number, name: string, args: unknown[], onProgress?: ProgressListener): Promise<unknown>;
  cancel(id: number): void;
}

export function createEndpoint<Api extends Jobs<Api>>(api: Api): Endpoint {
  const running = new Map<number, AbortController>();
  return {
    async call(id, name, args, onProgress) {
      const run = (...all: unknown[]) => api[name as keyof Api](...(all as never[]));
      if (!onProgress) return run(...args);
      const controller = new AbortController();
      running.set(id, controller);
      try {
        return await run(...args, { signal: controller.signal, onProgress } satisfies JobControl<unknown>);
      } finally {
        running.delete(id);
        (onProgress as Remote<ProgressListener>)[releaseProxy]();
      }
    },
    cancel: (id) => running.get(id)?.abort(),
  };
}
