// `vite build` makes the page in dist/web, and `vite build --ssr` the command line in dist/cli.
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { offline } from './scripts/offline-plugin.ts';
import { staticHost } from './scripts/static-host-plugin.ts';
import { wasmKernels } from './scripts/wasm-kernels-plugin.ts';
import { ISOLATION_HEADERS, responseHeaders } from './src/core/headers.ts';

// The libraries are bundled, so their licences must travel with the build.
const license = { fileName: 'licenses.md' };

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react(), wasmKernels(), !isSsrBuild && [offline(), staticHost()]],
  worker: { format: 'es', plugins: () => [wasmKernels()] },
  optimizeDeps: { entries: ['index.html', 'workers/*.ts'] },
  server: { headers: ISOLATION_HEADERS },
  preview: { headers: responseHeaders(process.env['YAKUGO_MIRRORS']) },
  ssr: { noExternal: true, external: ['webgpu'] },
  build: isSsrBuild
    ? { outDir: 'dist/cli', license, copyPublicDir: false, rolldownOptions: { input: { yakugo: 'src/cli/main.ts' } } }
    : { outDir: 'dist/web', license },
}));
