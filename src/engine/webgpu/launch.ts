// Maps each kernel to its shaders, and sizes their grids.
import { ACTIVATION_CODES, type Kernels } from '../kernels.ts';
import type { Workgroups } from './commands.ts';
import { matmul, type ProductDevice } from './matmul.ts';
import activate from './shaders/activate.wgsl?raw';
import adam from './shaders/adam.wgsl?raw';
import addNormBackward from './shaders/add-norm-backward.wgsl?raw';
import addNorm from './shaders/add-norm.wgsl?raw';
import attentionKeys from './shaders/attention-backward-keys.wgsl?raw';
import attentionQueries from './shaders/attention-backward-queries.wgsl?raw';
import attentionHead from './shaders/attention-head.wgsl?raw';
import attention from './shaders/attention.wgsl?raw';
import blend from './shaders/blend.wgsl?raw';
import elementwise from './shaders/elementwise.wgsl?raw';
import gather from './shaders/gather.wgsl?raw';
import normGradients from './shaders/norm-gradients.wgsl?raw';
import scatter from './shaders/scatter.wgsl?raw';
import softmaxLoss from './shaders/softmax-loss.wgsl?raw';
import sum from './shaders/sum.wgsl?raw';
import topK from './shaders/top-k.wgsl?raw';

const ATTENTION = attentionHead + attention;
const ATTENTION_QUERIES = attentionHead + attentionQueries;
const ATTENTION_KEYS = attentionHead + attentionKeys;

/** For shaders of 256 lanes that stride over their elements. */
function overElements(size: number): Workgroups {
  return [Math.min(4096, Math.ceil(size / 256))];
}

export function gpuKernels(device: ProductDevice): Kernels {
  const run = device.commands.dispatch.bind(device.commands);
  return {
    matmul: (args) => matmul(device, args),
    activate({ x, slope, activation }) {
      const integers = { size: x.size, activation: ACTIVATION_CODES.indexOf(activation) };
      run(activate, { write: { x, slope }, integers }, overElements(x.size));
    },
    elementwise({ operation, a, b, out }) {
      const switches = { multiply: operation === 'multiply' };
      run(
        elementwise,
        { read: { a, b }, write: { out }, integers: { size: out.size }, switches },
        overElements(out.size),
      );
    },
    addNorm({ rows, width, x, residual, gain, bias, out, normed, inverseStd, dropout: { rate, seed } }) {
      const operands = { read: { x, residual, gain, bias }, write: { out, normed, inverseStd } };
      run(addNorm, { ...operands, integers: { width, seed }, floats: { rate } }, [rows]);
    },
    addNormBackward({ rows, width, dy, normed, inverseStd, gain, dx, dResidual, dropout: { rate, seed } }) {
      const operands = { read: { dy, normed, inverseStd, gain }, write: { dx, dResidual } };
      run(addNormBackward, { ...operands, integers: { width, seed }, floats: { rate } }, [rows]);
    },
    normGradients({ rows, width, dy, normed, dGain, dBias }) {
      const launch = { read: { dy, normed }, write: { dGain, dBias }, integers: { rows, width } };
      run(normGradients, launch, [Math.ceil(width / 8)]);
    },
    attention({ segments, segmentCount, longestQueries, q, kv, keyRows, weights, out, heads, width, causal }) {
      const operands = { read: { segments, keyRows, q, kv }, write: { weights, out } };
      run(ATTENTION, { ...operands, integers: { heads, width }, switches: { causal } }, [
        Math.ceil(longestQueries / 4),
        heads,
        segmentCount,
      ]);
    },
    attentionBackward(args) {
      const { segments, segmentCount, q, kv, weights, dy, dScores, dq, dkv, heads, width } = args;
      const read = { segments, keyRows: undefined, weights, dy };
      const integers = { heads, width };
      const byQuery = { read: { ...read, kv }, write: { dScores, dq }, integers };
      run(ATTENTION_QUERIES, byQuery, [Math.ceil(args.longestQueries / 4), heads, segmentCount]);
      const byKey = { read: { ...read, q, dScores }, write: { dkv }, integers };
      run(ATTENTION_KEYS, byKey, [Math.ceil(args.longestKeys / 4), heads, segmentCount]);
    },
    gather({ table, indices, positions, positionTable, out, width, scale, dropout: { rate, seed } }) {
      const operands = { read: { table, indices, positions, positionTable }, write: { out } };
      run(
        gather,
        { ...operands, integers: { size: out.size, width, seed }, floats: { scale, rate } },
        overElements(out.size),
      );
    },
    scatter({ dy, groups, members, out, width, scale, dropout: { rate, seed } }) {
      const operands = { read: { dy, groups, members }, write: { out } };
      run(scatter, { ...operands, integers: { width, seed }, floats: { scale, rate } }, [groups.size / 3]);
    },
    softmaxLoss({ logits, classes, labels, weights, rest, smoothing, losses }) {
      const operands = { read: { labels, weights, rest }, write: { logits, losses } };
      run(softmaxLoss, { ...operands, integers: { classes }, floats: { smoothing } }, [losses.size]);
    },
    topK({ logits, rows, classes, open, k, picks, pickCount, out }) {
      run(topK, { read: { logits, picks }, write: { out }, integers: { classes, open, k, pickCount } }, [rows]);
    },
    sum({ x, squares, out }) {
      run(sum, { read: { x }, write: { out }, integers: { size: x.size }, switches: { squares } }, [out.size]);
    },
    blend({ x, out, squaredNorm, keep, scale, least = 0 }) {
      const operands = { read: { x, squaredNorm }, write: { out } };
      run(blend, { ...operands, integers: { size: out.size }, floats: { keep, scale, least } }, overElements(out.size));
    },
    adam({ values, gradient, mean, variance, squaredNorm, maxNorm, beta1, beta2, rate, epsilon }) {
      const operands = { read: { squaredNorm }, write: { values, gradient, mean, variance } };
      const floats = { maxNorm, beta1, beta2, rate, epsilon };
      run(adam, { ...operands, integers: { size: values.size }, floats }, overElements(values.size));
    },
  };
}
