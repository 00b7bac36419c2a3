// Calls a worker's jobs as if they were local. The worker starts on the first call, and again after a crash.
import { type Endpoint as Port, proxy, type Remote, wrap } from 'comlink';
import type { Endpoint, Jobs } from '../../workers/endpoint.ts';
import type { JobControl } from '../core/contract.ts';
import { DeviceError, DiskFullError, UserError } from '../core/errors.ts';

export interface Bridge<Api extends Jobs<Api>> {
  call<Name extends keyof Api & string>(name: Name, ...args: Parameters<Api[Name]>): ReturnType<Api[Name]>;
}

export interface BridgeOptions {
  /** Names the worker in the message about its crash. */
  readonly label: string;
  readonly start: () => Port & { terminate(): void };
  /** Calls made from here reach each new worker before any other. */
  readonly onStart?: () => void;
  /** Hears of each error that a job throws in the worker. */
  readonly onFailure?: (job: string, error: unknown) => void;
  /** The kind of error that a crash is. */
  readonly Crash?: typeof UserError;
}

interface Connection {
  readonly remote: Remote<Endpoint>;
  /** What rejects each call that still awaits its answer. */
  readonly pending: Map<number, (error: Error) => void>;
}

function isJobControl(value: unknown): value is JobControl<unknown> {
  return typeof value === 'object' && value !== null && ('signal' in value || 'onProgress' in value);
}

/** Cloning keeps an error's name but not its class. */
function revive(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const revived = [UserError, DeviceError, DiskFullError].map((Kind) => new Kind(error.message));
  return revived.find(({ name }) => name === error.name) ?? error;
}

export function createBridge<Api extends Jobs<Api>>(options: BridgeOptions): Bridge<Api> {
  const { label, start, onStart, onFailure, Crash = UserError } = options;
  let connection: Connection | undefined;
  let nextId = 0;

  function connect(): Connection {
    if (connection) return connection;
    const worker = start();
    const opened: Connection = { remote: wrap<Endpoint>(worker), pending: new Map() };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      if (connection === opened) connection = undefined;
      const cause = (event as ErrorEvent).message || 'its script did not load';
      const error = new Crash(`${label} stopped (${cause}). Your saved work is safe; try again to restart it.`);
      for (const reject of opened.pending.values()) reject(error);
    });
    connection = opened;
    onStart?.();
    return opened;
  }

  async function call(name: string, ...args: unknown[]): Promise<unknown> {
    const last = args.at(-1);
    const control = isJobControl(last) ? last : undefined;
    control?.signal?.throwIfAborted();
    const { remote, pending } = connect();
    const id = nextId++;
    const cancel = () => void remote.cancel(id);
    // Progress has a channel of its own, so a report can arrive after the answer.
    const report = (progress: unknown) => {
      if (pending.has(id)) control?.onProgress?.(progress);
    };
    control?.signal?.addEventListener('abort', cancel);
    try {
      // A cancelled call still waits for the worker: a job that finished first has a result that must not be lost.
      return await new Promise((resolve, reject) => {
        pending.set(id, reject);
        const answer = control ? remote.call(id, name, args.slice(0, -1), proxy(report)) : remote.call(id, name, args);
        answer.then(resolve, (thrown: unknown) => {
          const error = revive(thrown);
          reject(error);
          onFailure?.(name, error);
        });
      });
    } catch (error) {
      control?.signal?.throwIfAborted();
      throw error;
    } finally {
      pending.delete(id);
      control?.signal?.removeEventListener('abort', cancel);
    }
  }

  return { call: call as unknown as Bridge<Api>['call'] };
}
