// A long job that goes on when the screen changes, reports its progress and can be cancelled.
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { JobControl } from '../core/contract.ts';

export interface JobState<Progress> {
  readonly phase: 'idle' | 'running' | 'cancelling' | 'finished' | 'cancelled' | 'failed';
  readonly progress?: Progress;
  readonly error?: unknown;
}

export interface BackgroundJob<Progress> {
  readonly useJob: UseBoundStore<StoreApi<JobState<Progress>>>;
  /** Does nothing while an earlier run is going on. */
  readonly run: (work: (control: Required<JobControl<Progress>>) => Promise<void>) => Promise<void>;
  readonly cancel: () => void;
}

export function isActive({ phase }: JobState<unknown>): boolean {
  return phase === 'running' || phase === 'cancelling';
}

export function backgroundJob<Progress>(): BackgroundJob<Progress> {
  const useJob = create<JobState<Progress>>(() => ({ phase: 'idle' }));
  let controller: AbortController | undefined;
  return {
    useJob,
    async run(work) {
      if (isActive(useJob.getState())) return;
      controller = new AbortController();
      const { signal } = controller;
      useJob.setState({ phase: 'running' }, true);
      try {
        await work({ signal, onProgress: (progress) => useJob.setState({ progress }) });
        useJob.setState({ phase: 'finished' });
      } catch (error) {
        useJob.setState(error === signal.reason ? { phase: 'cancelled' } : { phase: 'failed', error });
      }
    },
    cancel() {
      controller?.abort();
      if (isActive(useJob.getState())) useJob.setState({ phase: 'cancelling' });
    },
  };
}
