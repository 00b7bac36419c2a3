import { plainSimd, relaxedSimd } from 'virtual:wasm-kernels';
import { Device } from '../device.ts';
import { WasmBackend } from './backend.ts';
import { wasmKernels } from './launch.ts';
import { products } from './products.ts';
import { BOARD_BYTES, joinPool, type ThreadHost, type ThreadSetup } from './threads.ts';

/** Room for one packed block of a matrix product. */
const SCRATCH_BYTES = 65_536;
/** Beyond this, a step's many small kernels gain less from a thread than they lose in waiting for it. */
const MAX_THREADS = 16;
/** Kernels index a tensor's elements in int32, and address its bytes in uint32. */
const MAX_TENSOR_SIZE = 2 ** 28;

export interface CpuDevice {
  readonly device: Device;
  readonly threads: number;
  readonly fusedMultiplyAdd: boolean;
  readonly sharedMemory: boolean;
}

/** Each is what suits the browser and the processor by default. */
export interface CpuOptions {
  readonly relaxedSimd?: boolean;
  /** Rough products run in 16-bit integers. */
  readonly integers?: boolean;
}

/** How a module imports `env.memory`, up to the byte of flags that says whether it is shared. */
const MEMORY_IMPORT = '\x03env\x06memory\x02';

/** The kernels use no atomics, so that one byte is all that ties a module to shared memory. */
function decode(base64: string, shared: boolean): Uint8Array<ArrayBuffer> {
  const binary = shared ? atob(base64) : atob(base64).replace(`${MEMORY_IMPORT}\x03`, `${MEMORY_IMPORT}\x01`);
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export async function openCpu(host: ThreadHost, options: CpuOptions = {}): Promise<CpuDevice> {
  const backend = new WasmBackend();
  const { heap } = backend;
  const relaxed = decode(relaxedSimd, heap.shared);
  const fusedMultiplyAdd = options.relaxedSimd !== false && WebAssembly.validate(relaxed);
  const module = await WebAssembly.compile(fusedMultiplyAdd ? relaxed : decode(plainSimd, heap.shared));
  const board = heap.allocate(BOARD_BYTES);
  const setup = (): ThreadSetup => ({ module, memory: heap.memory, board, scratch: heap.allocate(SCRATCH_BYTES) });
  const threads = heap.shared ? Math.min(host.count, MAX_THREADS) : 1;
  await Promise.all(Array.from({ length: threads - 1 }, () => host.spawn(setup())));
  const pool = joinPool(setup());
  // By the processor's kind and not by a timing, so that a machine always gives the same results.
  const { integers = Boolean((pool.exports.integersAreFaster as (infinity: number) => number)(Infinity)) } = options;
  const kernels = wasmKernels(pool, products(pool, heap, threads, { integers, wide: host.wideVectors }), threads);
  return {
    device: new Device('cpu', backend, kernels, MAX_TENSOR_SIZE),
    threads,
    fusedMultiplyAdd,
    sharedMemory: heap.shared,
  };
}
