import * as tf from '@tensorflow/tfjs';
import { MUON } from '../ops.ts';

/** Muon (Jordan et al., 2024): Nesterov momentum, with its singular values driven towards 1 by Newton-Schulz steps. */
export function muonStep(weight: tf.Variable, mean: tf.Variable, gradient: tf.Tensor, rate: number): void {
  const { momentum, iterations, polynomial, decay, size } = MUON;
  mean.assign(tf.add(tf.mul(mean, momentum), gradient));
  const ahead = tf.add(tf.mul(mean, momentum), gradient);
  let x = tf.div(ahead, tf.add(tf.sqrt(tf.sum(tf.square(ahead))), 1e-6));
  for (let i = 0; i < iterations; i++) {
    const gram = tf.matMul(x, x, false, true);
    const factor = tf.add(tf.mul(gram, polynomial[1]), tf.mul(tf.matMul(gram, gram), polynomial[2]));
    x = tf.add(tf.mul(x, polynomial[0]), tf.matMul(factor, x));
  }
  weight.assign(
    tf.sub(tf.mul(weight, 1 - rate * decay), tf.mul(x, rate * size * Math.sqrt(Math.max(...weight.shape)))),
  );
}
