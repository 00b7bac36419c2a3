// Each op in stock TF.js, with gradients by TF.js alone. This is the ops' specification, the oracle of their tests,
// and the peer of the benchmark. It runs on any stock back end.
import * as tf from '@tensorflow/tfjs';
import type { Activation } from '../../core/model/config.ts';
import type { HostTensors } from '../../core/model/safetensors.ts';
import type { Affine, Ops, RowRange } from '../ops.ts';
import { PlainAdam, readRows } from './adam.ts';
import { attention, attentionWeights } from './attention.ts';
import { dropout } from './dropout.ts';

const ACTIVATIONS: Record<Activation, (x: tf.Tensor) => tf.Tensor> = {
  relu: (x) => tf.relu(x),
  swish: (x) => tf.mul(x, tf.sigmoid(x)),
  gelu: (x) => tf.mul(tf.mul(x, 0.5), tf.add(1, tf.erf(tf.mul(x, Math.SQRT1_2)))),
};

function integers(values: Int32Array): tf.Tensor1D {
  return tf.tensor1d(values, 'int32');
}

/** Element [i, columns[i, j]] for every j. */
function pickColumns(x: tf.Tensor, columns: Int32Array): tf.Tensor {
  const [rows, width] = x.shape;
  const places = columns.map((column, i) => Math.floor(i / (columns.length / rows)) * width + column);
  return tf.reshape(tf.gather(tf.reshape(x, [-1]), integers(places)), [rows, -1]);
}

export function plainOps(tensors: HostTensors): Ops {
  const weights = new Map<string, tf.Variable>();
  for (const [name, { shape, values }] of tensors) {
    weights.set(
      name,
      tf.tidy(() => tf.variable(tf.tensor(values.slice(), [...shape]))),
    );
  }
  const weight = (name: string, rows?: RowRange): tf.Tensor =>
    rows ? tf.slice(weights.get(name)!, rows.first, rows.count) : weights.get(name)!;
  const project = (x: tf.Tensor, layer: Affine, rows?: RowRange): tf.Tensor =>
    tf.add(tf.matMul(x, weight(layer.weight, rows), false, true), weight(layer.bias, rows));

  return {
    embed({ table, ids, scale, positionTable, positions, dropout: settings }) {
      const tokens = tf.mul(tf.gather(weight(table), integers(ids)), scale);
      return dropout(tf.add(tokens, tf.gather(weight(positionTable), integers(positions))), settings);
    },
    linear: (x, layer, activation) => (activation ? ACTIVATIONS[activation](project(x, layer)) : project(x, layer)),
    addNorm(x, residual, norm, settings) {
      const sum = tf.add(dropout(x, settings), residual);
      const centred = tf.sub(sum, tf.mean(sum, 1, true));
      const normed = tf.mul(centred, tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), 1e-5)));
      return tf.add(tf.mul(normed, weight(norm.weight)), weight(norm.bias));
    },
    attention,
    attentionWeights,
    selectRows: (x, rows) => tf.gather(x, integers(rows)),
    appendRows: (table, used, rows) => (table ? tf.concat([tf.slice(table, 0, used), rows]) : tf.clone(rows)),
    crossEntropy(x, output, { labels, weights: rowWeights, smoothing, classes, rest }) {
      const logits = project(x, output, classes);
      const count = logits.shape[1]!;
      const logProbabilities = tf.logSoftmax(
        rest ? tf.concat([logits, tf.tensor2d(rest, [rest.length, 1])], 1) : logits,
      );
      const wanted = new Float32Array(logProbabilities.size);
      for (const [row, label] of labels.entries()) {
        const start = row * logProbabilities.shape[1]!;
        wanted.fill(smoothing / count, start, start + count);
        wanted[start + (label < 0 ? count : label)] += 1 - smoothing;
      }
      const expected = tf.sum(tf.mul(logProbabilities, tf.tensor(wanted, logProbabilities.shape)), 1);
      return tf.mul(tf.neg(expected), tf.tensor1d(rowWeights));
    },
    topK(x, output, { open, k, picks }) {
      const logits = project(x, output);
      const ranked = tf.slice(logits, [0, 0], [-1, open]);
      const { values, indices } = tf.topk(ranked, k);
      const picked = picks.length > 0 ? [pickColumns(logits, picks)] : [];
      return tf.concat([tf.logSumExp(ranked, 1, true), values, tf.cast(indices, 'float32'), ...picked], 1);
    },
    exactly: (work) => work(),
    optimizer: (trained, byMuon) => new PlainAdam(weights, trained, byMuon),
    readWeight: (name, rows) => readRows(weights.get(name)!, rows),
    dispose: () => tf.dispose([...weights.values()]),
  };
}
