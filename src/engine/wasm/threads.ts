// Runs a kernel's items on all threads. The caller posts one job in shared memory and works on it too; threads claim
// its tasks one at a time, so a slow or sleeping thread delays nothing but the task it holds.

/** A kernel takes a range of items, its thread's scratch memory, and then its own addresses and numbers. */
type Kernel = (from: number, to: number, scratch: number, ...args: number[]) => void;

export interface ThreadSetup {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** The address of the job that is being run. */
  readonly board: number;
  readonly scratch: number;
}

export interface ThreadHost {
  /** All threads that may compute, the calling one included. */
  readonly count: number;
  /** The compiler joins pairs of 128-bit vectors, which doubles what the registers hold. */
  readonly wideVectors?: boolean;
  /** Starts a thread that calls `joinPool(setup).serve()`, and resolves once it has joined. */
  spawn(setup: ThreadSetup): Promise<void>;
}

export interface PoolMember {
  readonly exports: WebAssembly.Exports;
  /** Runs items 0 to `items` in tasks of `grain`, and returns when all are done. One member only may call this. */
  run(kernel: string, items: number, grain: number, args: readonly number[]): void;
  /** Works on the other member's jobs for ever. */
  serve(): never;
}

export const BOARD_BYTES = 512;

/** Refers to nothing outside itself, so that Node can start a thread from its source text. */
export function joinPool({ module, memory, board, scratch }: ThreadSetup): PoolMember {
  const [UNCLAIMED, UNFINISHED, SLEEPERS, FAILED] = [0, 1, 2, 3];
  // Kernels follow each other within microseconds, and waking a thread takes tens.
  const SPINS_BEFORE_SLEEP = 40_000;
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  const names = Object.keys(exports);
  const counters = new Int32Array(memory.buffer, board, 4);
  /** Kernel, items, grain, argument count, arguments. */
  const job = new Float64Array(memory.buffer, board + 128, 32);

  function work(): void {
    for (let left = Atomics.load(counters, UNCLAIMED); left > 0; left = Atomics.load(counters, UNCLAIMED)) {
      if (Atomics.compareExchange(counters, UNCLAIMED, left, left - 1) !== left) continue;
      const from = (Math.ceil(job[1] / job[2]) - left) * job[2];
      const args: number[] = [];
      for (let i = 0; i < job[3]; i++) args.push(job[4 + i]);
      try {
        (exports[names[job[0]]] as Kernel)(from, Math.min(job[1], from + job[2]), scratch, ...args);
      } catch {
        Atomics.store(counters, FAILED, 1);
      }
      if (Atomics.sub(counters, UNFINISHED, 1) === 1) Atomics.notify(counters, UNFINISHED);
    }
  }

  function waitWhile(counter: number, value: number): void {
    for (let spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) if (Atomics.load(counters, counter) !== value) return;
    Atomics.add(counters, SLEEPERS, 1);
    Atomics.wait(counters, counter, value);
    Atomics.sub(counters, SLEEPERS, 1);
  }

  return {
    exports,
    run(kernel, items, grain, args) {
      if (items <= grain) return (exports[kernel] as Kernel)(0, items, scratch, ...args);
      job.set([names.indexOf(kernel), items, grain, args.length, ...args]);
      const tasks = Math.ceil(items / grain);
      Atomics.store(counters, UNFINISHED, tasks);
      Atomics.store(counters, UNCLAIMED, tasks);
      if (Atomics.load(counters, SLEEPERS) > 0) Atomics.notify(counters, UNCLAIMED);
      work();
      for (let left = Atomics.load(counters, UNFINISHED); left > 0; left = Atomics.load(counters, UNFINISHED)) {
        waitWhile(UNFINISHED, left);
      }
      if (Atomics.exchange(counters, FAILED, 0)) throw new Error(`The ${kernel} kernel failed.`);
    },
    serve() {
      for (;;) {
        waitWhile(UNCLAIMED, 0);
        work();
      }
    },
  };
}
