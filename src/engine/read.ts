import type { Tensor } from '@tensorflow/tfjs-core';

/** Reads a tensor back, and disposes it. */
export async function take(tensor: Tensor): Promise<Float32Array> {
  try {
    return await tensor.data<'float32'>();
  } finally {
    tensor.dispose();
  }
}
