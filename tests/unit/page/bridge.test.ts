import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { createBridge } from '../../../src/bridge/bridge.ts';
import type { JobControl } from '../../../src/core/contract.ts';
import { UserError } from '../../../src/core/errors.ts';
import { createEndpoint } from '../../../workers/endpoint.ts';

const aborted = (signal?: AbortSignal) => new Promise((resolve) => signal?.addEventListener('abort', resolve));

const jobs = {
  add: async (a: number, b: number) => a + b,
  refuse: async () => Promise.reject(new UserError('The file is empty.')),
  async runUntilCancelled(finishAnyway: boolean, { signal, onProgress }: JobControl<string> = {}) {
    onProgress?.('started');
    await aborted(signal);
    if (!finishAnyway) signal?.throwIfAborted();
    return 'finished';
  },
};

const workers: MessagePort[] = [];
afterEach(() => workers.splice(0).forEach((worker) => worker.close()));

function connect(onStart?: () => void) {
  const start = () => {
    const { port1, port2 } = new MessageChannel();
    expose(createEndpoint(jobs), port2);
    workers.push(port1);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
  return createBridge<typeof jobs>({ label: 'The adder', start, onStart });
}

test('the worker starts on the first call, once', async () => {
  const bridge = connect();
  expect(workers).toHaveLength(0);
  expect(await Promise.all([bridge.call('add', 1, 2), bridge.call('add', 3, 4)])).toEqual([3, 7]);
  expect(workers).toHaveLength(1);
});

test('a UserError keeps its class and message', async () => {
  await expect(connect().call('refuse')).rejects.toStrictEqual(new UserError('The file is empty.'));
});

test('cancelling rejects with the reason, and the same worker goes on', async () => {
  const bridge = connect();
  const controller = new AbortController();
  const control = {
    signal: controller.signal,
    onProgress: (progress: string) => controller.abort(`after ${progress}`),
  };
  await expect(bridge.call('runUntilCancelled', false, control)).rejects.toBe('after started');
  expect(await bridge.call('add', 1, 1)).toBe(2);
  expect(workers).toHaveLength(1);
});

test('a job that finishes despite a late cancel keeps its result', async () => {
  const controller = new AbortController();
  const control = { signal: controller.signal, onProgress: () => controller.abort() };
  expect(await connect().call('runUntilCancelled', true, control)).toBe('finished');
});

test('a crash rejects the calls in flight, and the next call gets a new worker', async () => {
  const onStart = vi.fn();
  const bridge = connect(onStart);
  const crash = () => workers[0].dispatchEvent(Object.assign(new Event('error'), { message: 'out of memory' }));
  await expect(bridge.call('runUntilCancelled', false, { onProgress: crash })).rejects.toThrow(
    'The adder stopped (out of memory)',
  );
  expect(await bridge.call('add', 2, 2)).toBe(4);
  expect(onStart).toHaveBeenCalledTimes(2);
});
