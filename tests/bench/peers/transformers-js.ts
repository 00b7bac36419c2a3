// Transformers.js in a browser, given ids and giving ids, so that its time holds no tokenising.
import { timeTranslation } from '../speed/timing.ts';

export async function transformersJs({ model: name, dtype, threads, pad, maxTokens, sets }) {
  const library = '/peers/@huggingface/transformers/dist/transformers.min.js';
  const { AutoModelForSeq2SeqLM, env, Tensor } = await import(/* @vite-ignore */ library);
  Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, useBrowserCache: false, useWasmCache: false });
  env.localModelPath = '/models/onnx/';
  // The plain build is the fastest on a CPU. The default one is instrumented for WebGPU.
  const runtime = `${location.origin}/peers/onnxruntime-web/dist/ort-wasm-simd-threaded`;
  Object.assign(env.backends.onnx.wasm, {
    numThreads: threads,
    wasmPaths: { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` },
  });
  const model = await AutoModelForSeq2SeqLM.from_pretrained(name, { dtype, device: 'wasm' });
  return timeTranslation(sets, async (batch) => {
    const length = Math.max(...batch.map((ids) => ids.length));
    const padded = batch.flatMap((ids) => Array.from({ length }, (_, i) => ids[i] ?? pad));
    const tensor = (values) => new Tensor('int64', BigInt64Array.from(values, BigInt), [batch.length, length]);
    const output = await model.generate({
      input_ids: tensor(padded),
      attention_mask: tensor(padded.map((id) => id !== pad)),
      num_beams: 1,
      max_new_tokens: maxTokens,
    });
    return output.tolist().map((ids) => ids.map(Number));
  });
}
