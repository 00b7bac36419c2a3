// `vite build` makes the page in dist/web, and `vite build --ssr` the command line in dist/cli.
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { offline } from './scripts/offline-plugin.ts';
import { wasmKernels } from './scripts/wasm-kernels-plugin.ts';
import { ISOLATION_HEADERS } from './src/core/isolation.ts';

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react(), wasmKernels(), !isSsrBuild && offline()],
  worker: { format: 'es', plugins: () => [wasmKernels()] },
  optimizeDeps: { entries: ['index.html', 'workers/*.ts'] },
  server: { headers: ISOLATION_HEADERS },
  preview: { headers: ISOLATION_HEADERS },
  ssr: { noExternal: true, external: ['webgpu'] },
  build: isSsrBuild
    ? { outDir: 'dist/cli', copyPublicDir: false, rolldownOptions: { input: { yakugo: 'src/cli/main.ts' } } }
    : { outDir: 'dist/web' },
}));
