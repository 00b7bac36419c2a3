// `npm run bench`: measures ours and each peer one after another, checks that they computed the same, and prints ratios.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { build } from 'vite';
import { softwareWebGpuEnvironment } from '../../scripts/software-webgpu.ts';
import { wasmKernels } from '../../scripts/wasm-kernels-plugin.ts';

const OUT = 'dist/bench';

await build({
  configFile: false,
  logLevel: 'error',
  plugins: [wasmKernels()],
  build: { ssr: 'tests/bench/measure.ts', outDir: OUT, copyPublicDir: false },
});

function measure(name) {
  console.error(`Measuring ${name}…`);
  const env = { ...process.env, ...softwareWebGpuEnvironment() };
  return JSON.parse(
    execFileSync(process.execPath, [`${OUT}/measure.js`, name], { env, stdio: 'pipe', encoding: 'utf8' }),
  );
}

function checkSameLosses(name, { losses }, reference) {
  for (let step = 0; step < Math.min(4, losses.length); step++) {
    if (Math.abs(losses[step] - reference.losses[step]) < 1e-3) continue;
    throw new Error(
      `${name} has a loss of ${losses[step]} at step ${step}, and stock TF.js ${reference.losses[step]}.`,
    );
  }
}

const [cpu, stock, webgpu] = ['cpu', 'stock', 'webgpu'].map(measure);
checkSameLosses('The CPU path', cpu, stock);
checkSameLosses('WebGPU', webgpu, stock);

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}, ${webgpu.report.adapter}`,
);
console.table({
  'Standard step, CPU (target tokens/s)': {
    ours: Math.round(cpu.tokensPerSecond),
    'best stock TF.js': Math.round(stock.tokensPerSecond),
    ratio: Number((cpu.tokensPerSecond / stock.tokensPerSecond).toFixed(2)),
  },
  'Standard step, WebGPU (target tokens/s)': { ours: Math.round(webgpu.tokensPerSecond) },
  'Standard step, WebGPU (dispatches)': { ours: webgpu.dispatches },
  'Standard step, WebGPU (peak MiB)': { ours: Math.round(webgpu.bytes / 2 ** 20) },
});
