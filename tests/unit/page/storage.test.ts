import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { newRowKey } from '../../../src/core/corpus/entries.ts';
import { fetchBuiltIn } from '../../../src/storage/built-in.ts';
import type { Change } from '../../../src/storage/documents.ts';
import { createSaveQueue } from '../../../src/storage/save-queue.ts';

describe('the save queue', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  const setting = (name: string, value: number): Change => ({ kind: 'putSetting', name, value });

  function setUp() {
    const write = vi.fn(async (_changes: readonly Change[]) => {});
    const states: string[] = [];
    return { write, states, queue: createSaveQueue(write, ({ state }) => states.push(state)) };
  }

  test('writes a burst of changes once, with the latest of each', async () => {
    const { queue, write, states } = setUp();
    queue.add([setting('a', 1), setting('b', 1)]);
    queue.add([setting('a', 2)]);
    expect(write).not.toHaveBeenCalled();
    await vi.runAllTimersAsync();
    expect(write.mock.calls).toEqual([[[setting('a', 2), setting('b', 1)]]]);
    expect(states.at(-1)).toBe('saved');
  });

  test('keeps what a failed write held, for the next one', async () => {
    const { queue, write, states } = setUp();
    write.mockRejectedValueOnce(new Error('full'));
    queue.add([setting('a', 1)]);
    await queue.flush();
    queue.add([setting('b', 1)]);
    expect(states.at(-1)).toBe('failed');
    await queue.flush();
    expect(write).toHaveBeenLastCalledWith([setting('a', 1), setting('b', 1)]);
    expect(states.at(-1)).toBe('saved');
  });

  test('does not lose a change that is made during a write', async () => {
    const { queue, write, states } = setUp();
    queue.add([setting('a', 1)]);
    const writing = queue.flush();
    queue.add([setting('a', 2)]);
    await writing;
    expect(states).not.toContain('saved');
    await vi.runAllTimersAsync();
    expect(write).toHaveBeenLastCalledWith([setting('a', 2)]);
  });
});

test('row keys are distinct and sort in the order they were made', () => {
  const keys = Array.from({ length: 5000 }, newRowKey);
  expect([...new Set(keys)].sort()).toEqual(keys);
});

describe('fetching the built-in model', () => {
  afterEach(() => void vi.unstubAllGlobals());
  const root = new URL('https://host.invalid/tools/');
  const serve = (otherwise: () => Response) =>
    vi.stubGlobal('fetch', async (url: URL) =>
      url.pathname === '/tools/models/starter/config.json' ? new Response('{}') : otherwise(),
    );

  test.each([
    ['404', () => new Response('', { status: 404 })],
    ['index.html', () => new Response('<!doctype html>', { headers: { 'Content-Type': 'text/html; charset=utf-8' } })],
  ])('takes %s to mean that a file is absent', async (_name, answer) => {
    serve(answer);
    expect([...(await fetchBuiltIn(root)).keys()]).toEqual(['config.json']);
  });

  test('does not take a server error for an absent file', async () => {
    serve(() => new Response('', { status: 503 }));
    await expect(fetchBuiltIn(root)).rejects.toThrow('could not be loaded: the server answered 503');
  });
});
