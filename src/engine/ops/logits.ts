// Logits are the largest activation by far, so they exist only for a chunk of rows at a time. The loss overwrites
// them with their gradient and passes that on at once, which is why it must be the last op of a training pass.
import { type Tensor, tensor1d, tidy } from '@tensorflow/tfjs-core';
import { type Operand, type View, viewOf } from '../kernels.ts';
import type { Affine, Ranking, RowRange, Targets } from '../ops.ts';
import { type Context, differentiable, needsGradient } from './context.ts';
import { allRows, type Product, project, projectBackward } from './linear.ts';

const CHUNK_ELEMENTS = 2 ** 23;

interface Chunk {
  readonly product: Product;
  readonly logits: Tensor;
  /** The chunk's rows of an operand that has a row for each row of x. */
  readonly part: (operand: Operand) => View;
}

function forEachChunk(
  context: Context,
  x: Tensor,
  layer: Affine,
  outputs: RowRange,
  visit: (chunk: Chunk) => void,
): void {
  const total = x.shape[0];
  const most = Math.max(1, Math.floor(Math.min(CHUNK_ELEMENTS, context.device.maxTensorSize) / outputs.count));
  const step = Math.ceil(total / Math.ceil(total / most));
  for (let first = 0; first < total; first += step) {
    const rows = Math.min(step, total - first);
    const part = (operand: Operand): View =>
      viewOf(operand, first * (operand.size / total), rows * (operand.size / total));
    const product = { layer, outputs, rows, x: part(x) };
    const logits = context.device.empty([rows, outputs.count]);
    project(context, product, logits);
    visit({ product, logits, part });
    logits.dispose();
  }
}

export function crossEntropy(context: Context, x: Tensor, output: Affine, targets: Targets): Tensor {
  const { device } = context;
  const { smoothing, classes = allRows(context, output.weight) } = targets;
  return differentiable(context, [x], output.weight, (learning) => {
    const [labels, weights] = [tensor1d(targets.labels, 'int32'), tensor1d(targets.weights)];
    const rest = targets.rest && tensor1d(targets.rest);
    const losses = device.empty([x.shape[0]]);
    const dx = needsGradient(context, x) ? device.empty(x.shape) : undefined;
    forEachChunk(context, x, output, classes, ({ product, logits, part }) => {
      device.kernels.softmaxLoss({
        logits,
        classes: classes.count,
        labels: part(labels),
        weights: part(weights),
        rest: rest && part(rest),
        smoothing,
        losses: part(losses),
      });
      if (learning) projectBackward(context, product, logits, dx && part(dx));
    });
    return { value: losses, saved: dx ? [dx] : [], backward: () => [dx && device.share(dx)] };
  });
}

export function topK(context: Context, x: Tensor, output: Affine, { open, k, picks }: Ranking): Tensor {
  const { device } = context;
  const classes = allRows(context, output.weight);
  const pickCount = picks.length / x.shape[0];
  return tidy(() => {
    const picked = pickCount > 0 ? tensor1d(picks, 'int32') : undefined;
    const out = device.empty([x.shape[0], 1 + 2 * k + pickCount]);
    forEachChunk(context, x, output, classes, ({ product: { rows }, logits, part }) => {
      const shape = { rows, classes: classes.count, open, k, pickCount };
      device.kernels.topK({ ...shape, logits, picks: picked && part(picked), out: part(out) });
    });
    return out;
  });
}
