// Stock TF.js at its best on a CPU: its wasm back end, with the two repairs without which it fails or crawls.
import * as tf from '@tensorflow/tfjs';
import { getThreadsCount, setThreadsCount, setWasmPaths } from '@tensorflow/tfjs-backend-wasm';

/** The gradient of a gather, which the back end lacks. */
function addSegmentSum() {
  tf.registerKernel({
    kernelName: tf.UnsortedSegmentSum,
    backendName: 'wasm',
    kernelFunc({ inputs: { x, segmentIds }, attrs: { numSegments }, backend }) {
      const out = backend.makeOutput([numSegments, ...x.shape.slice(1)], 'float32');
      const [values, ids, sums] = [x, segmentIds, out].map((tensor) => backend.typedArrayFromHeap(tensor));
      const width = values.length / ids.length;
      sums.fill(0);
      ids.forEach((id, row) => {
        for (let i = 0; i < width; i++) sums[id * width + i] += values[row * width + i];
      });
      return out;
    },
  });
}

/** Only an untransposed product reaches XNNPACK; the others are ten to sixty times slower. */
function transposeBeforeProducts() {
  const product = tf.getKernel(tf.BatchMatMul, 'wasm');
  const transpose = tf.getKernel(tf.Transpose, 'wasm').kernelFunc;
  tf.unregisterKernel(tf.BatchMatMul, 'wasm');
  tf.registerKernel({
    ...product,
    kernelFunc({ inputs, attrs, backend }) {
      const turn = (x) => {
        const axes = [...x.shape.keys()];
        return transpose({ inputs: { x }, attrs: { perm: [...axes.slice(0, -2), axes.at(-1), axes.at(-2)] }, backend });
      };
      const [a, b] = [attrs.transposeA ? turn(inputs.a) : inputs.a, attrs.transposeB ? turn(inputs.b) : inputs.b];
      const out = product.kernelFunc({ inputs: { a, b }, attrs: { transposeA: false, transposeB: false }, backend });
      if (attrs.transposeA) backend.disposeData(a.dataId);
      if (attrs.transposeB) backend.disposeData(b.dataId);
      return out;
    },
  });
}

/** Resolves to the threads that it takes. `threads` is what a browser offers; in Node it takes one. */
export async function selectBestStock(threads) {
  if (threads) {
    setWasmPaths(`${location.origin}/tfjs/`);
    setThreadsCount(threads);
  }
  addSegmentSum();
  transposeBeforeProducts();
  if (!(await tf.setBackend('wasm'))) throw new Error("TF.js's wasm back end did not start.");
  return getThreadsCount();
}
