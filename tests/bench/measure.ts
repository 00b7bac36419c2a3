// Takes one measurement, named by the argument, in a process of its own, and prints it as JSON.
import { openDevice } from '../../src/cli/engine.ts';
import { fusedOps } from '../../src/engine/ops/fused.ts';
import { plainOps } from '../../src/engine/plain/plain.ts';
import { standardStep, timeSteps } from '../../src/jobs/benchmark.ts';
import { selectBestStock } from './stock.ts';

const LEAST = { steps: 3, seconds: 8 };

async function fusedStep(choice) {
  const { device, report } = await openDevice(choice);
  return { step: standardStep((tensors) => fusedOps(device, tensors)), device, report };
}

const MEASUREMENTS = {
  async cpu() {
    const { step, report } = await fusedStep('cpu');
    return { ...(await timeSteps(step, LEAST)), report };
  },
  async stock() {
    await selectBestStock();
    return timeSteps(standardStep(plainOps), LEAST);
  },
  async webgpu() {
    const { step, device, report } = await fusedStep('webgpu');
    // Counted where they reach the API, so that nothing can go round the count.
    const { prototype } = GPUComputePassEncoder;
    const dispatch = Reflect.get(prototype, 'dispatchWorkgroups');
    let dispatches = 0;
    prototype.dispatchWorkgroups = function (...sizes) {
      dispatches++;
      dispatch.apply(this, sizes);
    };
    const timing = await timeSteps(step, { steps: 1, seconds: 3 });
    return { ...timing, dispatches: dispatches / timing.losses.length, bytes: device.backend.usage().bytes, report };
  },
};

console.log(JSON.stringify(await MEASUREMENTS[process.argv[2]]()));
process.exit();
