// Training, beside stock TF.js and PyTorch.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { writeSafetensors } from '../../../src/core/model/safetensors.ts';
import { Random } from '../../../src/core/random.ts';
import { batchesOf } from '../../../src/engine/batches.ts';
import { toCheckpoint } from '../../../src/engine/model/parameters.ts';
import { tokensOf } from '../../../src/engine/training/loss.ts';
import { KNOWN_LOSSES, standardJob } from '../../../src/jobs/benchmark.ts';
import { makeExamples } from '../../../src/jobs/teach/fine-tune.ts';
import { inChromium, inNode, inPython, WORK } from './hosts.ts';
import { Missing, modelNamed, needPython, readData } from './inputs.ts';

const ROUNDS = 3;

function checkLosses(ours, theirs) {
  for (let step = 0; step < Math.min(4, ours.length, theirs.length); step++) {
    if (Math.abs(ours[step] - theirs[step]) < 1e-3) continue;
    throw new Error(`Our loss at step ${step} is ${ours[step]}, and the peer's ${theirs[step]}.`);
  }
}

function stepRow(job, ours, stock, peer = 'best stock TF.js') {
  checkLosses(KNOWN_LOSSES, stock.losses);
  checkLosses(ours.losses, stock.losses);
  return { job, unit: 'tokens/s', ours: ours.tokensPerSecond, peer, theirs: stock.tokensPerSecond };
}

function besidePyTorch(job, ourJob, theirJob, batches, gpu = false) {
  needPython();
  const shared = { batches, gpu, warmUp: gpu ? 10 : 1 };
  // A shared machine's speed drifts by a third, so the two take turns and each keeps its best.
  const rounds = Array.from({ length: ROUNDS }, () => [
    inNode('train', { ...ourJob, ...shared }),
    inPython('train', { ...theirJob, ...shared }),
  ]);
  const [ours, theirs] = [0, 1].map(
    (side) => rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[0],
  );
  checkLosses([ours.loss], [theirs.loss]);
  const tokens = batches.flat().reduce((count, example) => count + example.target.length, 0);
  return [{ job, unit: 'tokens/s', ours: tokens / ours.seconds, peer: 'PyTorch', theirs: tokens / theirs.seconds }];
}

function transformersConfig({ width, encoder, targetVocabulary, positions, activation, padId }) {
  const stack = { layers: encoder.layers, attention_heads: encoder.heads, ffn_dim: encoder.feedForward };
  const stacks = Object.entries(stack).flatMap(([key, size]) => ['en', 'de'].map((s) => [`${s}coder_${key}`, size]));
  return {
    ...Object.fromEntries(stacks),
    d_model: width,
    vocab_size: targetVocabulary,
    max_position_embeddings: positions,
    activation_function: activation,
    scale_embedding: true,
    pad_token_id: padId,
    decoder_start_token_id: padId,
  };
}

function stepBesidePyTorch(job, steps, gpu) {
  const { config, parameters, batch } = standardJob();
  const weights = join(WORK, 'standard.safetensors');
  writeFileSync(weights, writeSafetensors(toCheckpoint(parameters)));
  const batches = Array.from({ length: steps }, () => batch);
  return besidePyTorch(job, {}, { config: transformersConfig(config), weights }, batches, gpu);
}

function needGpu() {
  if (inNode('report').kind !== 'webgpu') throw new Missing('needs a real GPU');
}

export const TRAINING = {
  'step-node'() {
    const stock = inNode('stockStep');
    return [
      stepRow('Standard step, Node', inNode('step'), stock),
      stepRow('Standard step, Node, float32 only', inNode('step', { exact: true }), stock),
    ];
  },
  async 'step-chromium'() {
    const stock = await inChromium('stockStep', { threads: availableParallelism() });
    return [
      stepRow('Standard step, Chromium', await inChromium('step'), stock, `best stock TF.js, ${stock.threads} threads`),
    ];
  },
  'step-pytorch': () => stepBesidePyTorch('Standard step, Node', 16),
  async epoch(data) {
    const { folder, model } = await modelNamed('built-in');
    const files = [await readData(data, 'test/tatoeba-dev.tsv'), await readData(data, 'test/techdocs-dev.tsv')];
    const rows = [...files[0].slice(0, 250), ...files[1].slice(0, 50)];
    const { examples } = makeExamples(model, { rows, method: 'plain' });
    const buckets = batchesOf(
      examples.sort((a, b) => tokensOf(a) - tokensOf(b)),
      tokensOf,
      2048,
    );
    return besidePyTorch(
      'An epoch of mixed lengths',
      { model: 'built-in' },
      { folder },
      new Random(1).shuffle(buckets),
    );
  },
  async masked(data) {
    const { folder, model } = await modelNamed('built-in');
    const { examples } = makeExamples(model, {
      rows: await readData(data, 'terms/en-ja/teach-3.jsonl'),
      method: 'masked',
    });
    const random = new Random(1);
    const batches = [1, 2, 3].flatMap(() => batchesOf(random.shuffle(examples), () => 1, 8));
    return besidePyTorch('Span-masked fine-tuning', { model: 'built-in' }, { folder }, batches);
  },
  async webgpu() {
    const least = { steps: 1, seconds: 0 };
    checkLosses(inNode('step', { on: 'webgpu', least }).losses, inNode('step', { exact: true, least }).losses);
    const [ours, stock] = [await inChromium('gpuHost'), await inChromium('stockGpuHost')];
    const row = (unit, read) => ({
      job: 'Standard step, WebGPU',
      unit,
      ours: read(ours),
      peer: 'stock TF.js WebGPU',
      theirs: read(stock),
    });
    return [
      row('dispatches', ({ dispatches }) => dispatches),
      row('ms of host time', ({ hostMs }) => hostMs),
      row('MiB at peak', ({ bytes }) => bytes / 2 ** 20),
    ];
  },
  gpu() {
    needGpu();
    return [
      stepRow('Standard step, GPU', inNode('step', { on: 'webgpu' }), inNode('stockGpuStep'), 'stock TF.js WebGPU'),
    ];
  },
  'gpu-pytorch'() {
    needGpu();
    return stepBesidePyTorch('Standard step, GPU', 100, true);
  },
};
