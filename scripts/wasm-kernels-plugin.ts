// Compiles the AssemblyScript kernels when `virtual:wasm-kernels` is imported, so that no binary is committed.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:wasm-kernels';
const SOURCES = join(import.meta.dirname, '../src/engine/wasm/assembly');

async function compile(files: string[], features: string): Promise<string> {
  const { default: asc } = await import('assemblyscript/asc');
  const flags = `-O3 --noAssert --runtime stub --enable ${features} --outFile kernels.wasm`;
  const memory = '--importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536';
  let binary = '';
  const { error, stderr } = await asc.main([...files, ...`${flags} ${memory}`.split(' ')], {
    writeFile: (_name, contents) => void (binary = Buffer.from(contents).toString('base64')),
  });
  if (error) throw new Error(`${error.message}\n${stderr.toString()}`);
  return binary;
}

export function wasmKernels(): Plugin {
  return {
    name: 'wasm-kernels',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const files = readdirSync(SOURCES)
        .filter((name) => name.endsWith('.ts'))
        .map((name) => join(SOURCES, name));
      for (const file of files) this.addWatchFile(file);
      const relaxedSimd = await compile(files, 'simd,threads,relaxed-simd');
      const plainSimd = await compile(files, 'simd,threads');
      return `export const relaxedSimd = '${relaxedSimd}';\nexport const plainSimd = '${plainSimd}';`;
    },
  };
}
