import { plainSimd, relaxedSimd } from 'virtual:wasm-kernels';
import { Device } from '../device.ts';
import { WasmBackend } from './backend.ts';
import { wasmKernels } from './launch.ts';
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
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

export async function openCpu(host: ThreadHost, allowRelaxedSimd = true): Promise<CpuDevice> {
  const relaxed = decode(relaxedSimd);
  const fusedMultiplyAdd = allowRelaxedSimd && WebAssembly.validate(relaxed);
  const module = await WebAssembly.compile(fusedMultiplyAdd ? relaxed : decode(plainSimd));
  const backend = new WasmBackend();
  const { heap } = backend;
  const board = heap.allocate(BOARD_BYTES);
  const setup = (): ThreadSetup => ({ module, memory: heap.memory, board, scratch: heap.allocate(SCRATCH_BYTES) });
  const threads = Math.min(host.count, MAX_THREADS);
  await Promise.all(Array.from({ length: threads - 1 }, () => host.spawn(setup())));
  const kernels = wasmKernels(joinPool(setup()), heap, threads);
  return { device: new Device('cpu', backend, kernels, MAX_TENSOR_SIZE), threads, fusedMultiplyAdd };
}
