import { defineConfig } from 'vitest/config';
import { softwareWebGpuEnvironment } from './scripts/software-webgpu.ts';
import { wasmKernels } from './scripts/wasm-kernels-plugin.ts';

export default defineConfig({
  plugins: [wasmKernels()],
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/{unit,fuzz}/**/*.test.ts'] } },
      {
        extends: true,
        // The kernels use every core, so engine files run one at a time.
        test: {
          name: 'engine',
          include: ['tests/engine/**/*.test.ts'],
          env: softwareWebGpuEnvironment(),
          hookTimeout: 180_000,
          fileParallelism: false,
          testTimeout: 180_000,
        },
      },
    ],
  },
});
