import { installWebGpu, nodeThreads } from '../../src/cli/node-host.ts';
import { openCpu } from '../../src/engine/wasm/open.ts';
import { openWebGpu } from '../../src/engine/webgpu/open.ts';

export async function openGpu(features) {
  await installWebGpu();
  return (await openWebGpu(features)).device;
}

/** Every way to run the kernels. One that cannot be opened fails its suite. */
export const DEVICES = [
  {
    name: 'wasm, three threads',
    open: async () => (await openCpu({ ...nodeThreads(3), wideVectors: true }, { integers: true })).device,
  },
  {
    name: 'wasm, one thread, plain SIMD',
    open: async () => (await openCpu(nodeThreads(1), { relaxedSimd: false, integers: true })).device,
  },
  { name: 'WebGPU', open: () => openGpu() },
];
