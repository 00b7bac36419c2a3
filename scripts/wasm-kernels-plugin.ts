// Compiles the AssemblyScript kernels when `virtual:wasm-kernels` is imported, so that no binary is committed.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:wasm-kernels';
const SOURCES = join(import.meta.dirname, '../src/engine/wasm/assembly');
const FLAGS =
  '-O3 --noAssert --runtime stub --importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536 --disableWarning 112';
/** In Binaryen's units, enough for every vector helper. A call spills all vector registers. */
const INLINED_SIZE = 250;

async function compile(files: string[], features: string): Promise<string> {
  const [asc, { default: binaryen }] = await Promise.all([
    import('assemblyscript/asc'),
    import('assemblyscript/binaryen'),
  ]);
  let [binary, messages] = ['', ''];
  const { error } = await asc.main([...files, ...FLAGS.split(' '), '--enable', features, '--outFile', 'kernels.wasm'], {
    stderr: { write: (text) => void (messages += String(text)) },
    writeFile: (_name, contents) => void (binary = Buffer.from(contents).toString('base64')),
    // AssemblyScript's own way is an @inline decorator on a function, which no TypeScript tool can parse.
    transforms: [
      {
        afterCompile(module: InstanceType<typeof binaryen.Module>) {
          binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
          module.runPasses(['remove-unused-module-elements', 'inlining-optimizing']);
        },
      } as never,
    ],
  });
  if (error) throw new Error(`${error.message}\n${messages}`);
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
