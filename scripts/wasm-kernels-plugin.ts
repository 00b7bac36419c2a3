// Compiles the AssemblyScript kernels when `virtual:wasm-kernels` is imported, so that no binary is committed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:wasm-kernels';
const ROOT = join(import.meta.dirname, '..');
const SOURCES = join(ROOT, 'src/engine/wasm/assembly');
const CACHE = join(ROOT, 'node_modules/.cache/wasm-kernels');
const FLAGS =
  '-O3 --noAssert --runtime stub --importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536 --disableWarning 112';
/** In Binaryen's units, enough for every vector helper. A call spills all vector registers. */
const INLINED_SIZE = 250;

function kernelFiles(recursive: boolean): string[] {
  return readdirSync(SOURCES, { recursive, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(SOURCES, name));
}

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

async function compileModule(): Promise<string> {
  const entries = kernelFiles(false);
  const relaxedSimd = await compile(entries, 'simd,threads,relaxed-simd');
  const plainSimd = await compile(entries, 'simd,threads');
  return `export const relaxedSimd = '${relaxedSimd}';\nexport const plainSimd = '${plainSimd}';`;
}

export function wasmKernels(): Plugin {
  return {
    name: 'wasm-kernels',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      // Two builds and each test run need the same kernels. The compiler is in node_modules, and so is the cache.
      const hash = createHash('sha256').update(readFileSync(import.meta.filename));
      for (const file of kernelFiles(true)) {
        this.addWatchFile(file);
        hash.update(readFileSync(file));
      }
      const cached = join(CACHE, `${hash.digest('hex')}.js`);
      if (!existsSync(cached)) {
        mkdirSync(CACHE, { recursive: true });
        writeFileSync(`${cached}.${process.pid}`, await compileModule());
        renameSync(`${cached}.${process.pid}`, cached);
      }
      return readFileSync(cached, 'utf8');
    },
  };
}
