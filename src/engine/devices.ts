// Chooses a device by timing it. An adapter's flags misreport, and a software adapter is far slower than the CPU path.
import { dispose } from '@tensorflow/tfjs-core';
import type { DeviceChoice, DeviceKind, DeviceReport } from '../core/contract.ts';
import type { Device } from './device.ts';
import { viewOf } from './kernels.ts';
import { type CpuDevice, openCpu } from './wasm/open.ts';
import type { ThreadHost } from './wasm/threads.ts';
import { type GpuDevice, openWebGpu } from './webgpu/open.ts';

export interface ChosenDevice {
  readonly device: Device;
  readonly report: DeviceReport;
}

/** One projection of a small training batch. */
const [ROWS, WIDTH] = [512, 256];
const LONG_ENOUGH_MS = 25;
const FEWEST_ROUNDS = 3;

/** Doubles the number of products until they outlast a round trip to the device. */
async function measureGflops(device: Device): Promise<number> {
  await device.activate();
  const [a, b, out] = [ROWS, WIDTH, ROWS].map((rows) => device.zeros([rows, WIDTH]));
  async function time(repeats: number, m: number): Promise<number> {
    const start = performance.now();
    const product = { a, b, out, m, n: WIDTH, k: WIDTH, transposeB: true, rough: true };
    for (let i = 0; i < repeats; i++) device.kernels.matmul(product);
    await device.backend.download(viewOf(out, 0, 1));
    return performance.now() - start;
  }
  try {
    await time(1, 64);
    // The best round counts: an early one may run before the kernels are fully compiled, or while the page loads.
    let best = 0;
    for (let repeats = 1, round = 1; ; round++) {
      const milliseconds = await time(repeats, ROWS);
      best = Math.max(best, (2 * ROWS * WIDTH * WIDTH * repeats) / Math.max(milliseconds, 1) / 1e6);
      if (milliseconds < LONG_ENOUGH_MS) repeats *= 2;
      else if (round >= FEWEST_ROUNDS) return best;
    }
  } finally {
    dispose([a, b, out]);
  }
}

async function measured<Opened extends { device: Device }>(
  opening: Promise<Opened>,
): Promise<Opened & { gflops: number }> {
  const opened = await opening;
  return { ...opened, gflops: await measureGflops(opened.device) };
}

/** Opens and times each device once. TF.js has one active back end, so no tensor may be in use during `choose`. */
export class Devices {
  private cpu?: CpuDevice & { gflops: number };
  private gpu?: GpuDevice & { gflops: number };

  constructor(private readonly threads: ThreadHost) {}

  /** Every job on the GPU then fails at its next read, and `choose` opens another. */
  get gpuFailed(): boolean {
    return this.gpu?.hasFailed() ?? false;
  }

  async choose(choice: DeviceChoice): Promise<ChosenDevice> {
    if (this.gpuFailed) {
      this.gpu!.close();
      this.gpu = undefined;
    }
    let webgpuProblem: string | undefined;
    if (choice !== 'cpu') {
      try {
        this.gpu ??= await measured(openWebGpu());
      } catch (error) {
        if (choice === 'webgpu') throw error;
        webgpuProblem = (error as Error).message;
      }
    }
    if (choice !== 'webgpu') this.cpu ??= await measured(openCpu(this.threads));
    const { cpu, gpu } = this;
    const kind: DeviceKind = choice !== 'auto' ? choice : gpu && gpu.gflops > cpu!.gflops ? 'webgpu' : 'cpu';
    const { device } = (kind === 'cpu' ? cpu : gpu)!;
    await device.activate();
    return {
      device,
      report: {
        kind,
        gflops: { ...(cpu && { cpu: cpu.gflops }), ...(gpu && { webgpu: gpu.gflops }) },
        cpu: cpu && { threads: cpu.threads, fusedMultiplyAdd: cpu.fusedMultiplyAdd, sharedMemory: cpu.sharedMemory },
        adapter: gpu?.adapter,
        webgpuProblem,
      },
    };
  }
}
