// The measurements that run alike in Node and in a browser's worker. Each gets a process or a page of its own.
import * as tf from '@tensorflow/tfjs';
import { Transformer } from '../../../src/engine/model/transformer.ts';
import { fusedOps } from '../../../src/engine/ops/fused.ts';
import { plainOps } from '../../../src/engine/plain/plain.ts';
import { search } from '../../../src/engine/search/search.ts';
import { Trainer } from '../../../src/engine/training/trainer.ts';
import { standardJob, standardStep, timeSteps } from '../../../src/jobs/benchmark.ts';
import { Model } from '../../../src/jobs/model.ts';
import { selectBestStock } from '../peers/stock.ts';
import { hostCost, timeTranslation } from './timing.ts';

const LEAST = { steps: 3, seconds: 4 };

export function measurements({ openDevice, readModel }) {
  const openModel = async (name) => new Model(await readModel(name), (await openDevice('cpu')).device);

  async function stockOnWebGpu() {
    await openDevice('webgpu');
    await import('@tensorflow/tfjs-backend-webgpu');
    if (!(await tf.setBackend('webgpu'))) throw new Error("TF.js's WebGPU back end did not start.");
    return standardStep(plainOps);
  }

  return {
    report: async () => (await openDevice('auto')).report,
    async step({ on = 'cpu', exact = false, least = LEAST }) {
      const { device } = await openDevice(on);
      let ops;
      const step = standardStep((tensors) => (ops = fusedOps(device, tensors)));
      return timeSteps(exact ? { ...step, run: () => ops.exactly(() => step.run()) } : step, least);
    },
    async stockStep({ threads }) {
      const taken = await selectBestStock(threads);
      return { ...(await timeSteps(standardStep(plainOps), LEAST)), threads: taken };
    },
    stockGpuStep: async () => timeSteps(await stockOnWebGpu(), LEAST),
    async gpuHost() {
      const { device } = await openDevice('webgpu');
      const cost = await hostCost(standardStep((tensors) => fusedOps(device, tensors)));
      return { ...cost, bytes: device.backend.usage().bytes };
    },
    stockGpuHost: async () => ({
      ...(await hostCost(await stockOnWebGpu())),
      bytes: tf.memory().numBytesAllocatedInGPU,
    }),

    /** As `train` in peers/native.py. With no model, it is the standard step's. */
    async train({ model, batches, warmUp, gpu }) {
      const { device } = await openDevice(gpu ? 'webgpu' : 'cpu');
      const standard = model ? undefined : standardJob();
      const network = standard
        ? new Transformer(standard.config, standard.parameters, (tensors) => fusedOps(device, tensors))
        : new Model(await readModel(model), device).createNetwork();
      const checker = new Trainer(network, { dropout: 0, smoothing: 0.1, seed: 1 });
      const loss = await checker.gather(batches[0]);
      checker.dispose();
      const trainer = new Trainer(network, { dropout: 0.1, smoothing: 0.1, seed: 1 });
      for (let i = 0; i < warmUp; i++) await trainer.step(batches[0], 3e-4);
      const start = performance.now();
      for (const batch of batches) await trainer.step(batch, 3e-4);
      return { seconds: (performance.now() - start) / 1000, loss };
    },

    async translate({ model: name, sets, beam, maxTokens, exact }) {
      const model = await openModel(name);
      const settings = { ...model.searchSettings(beam), exact };
      return timeTranslation(sets, async (batch) => {
        const inputs = batch.map((source) => ({ source, maxTokens }));
        return (await search(model.network, inputs, settings)).map(([best]) => best.ids);
      });
    },
  };
}
