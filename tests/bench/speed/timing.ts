import { median } from '../../../src/core/median.ts';

/** For each set of batches, after its first has been run once untimed: the mean seconds a batch, and the outputs. */
export async function timeTranslation(sets, translate) {
  const results = [];
  for (const batches of sets) {
    await translate(batches[0].slice(0, 4));
    const [outputs, start] = [[], performance.now()];
    for (const batch of batches) outputs.push(...(await translate(batch)));
    results.push({ seconds: (performance.now() - start) / 1000 / batches.length, outputs });
  }
  return results;
}

/**
 * What a step on WebGPU costs the host. Dispatches are counted where they reach the API, and are made empty, so that
 * the adapter's speed plays no part and a software one does not compete for the cores.
 */
export async function hostCost(step) {
  const { prototype } = GPUComputePassEncoder;
  const dispatch = Reflect.get(prototype, 'dispatchWorkgroups');
  let dispatches = 0;
  prototype.dispatchWorkgroups = function () {
    dispatches++;
    dispatch.call(this, 0);
  };
  const times = [];
  for (let i = 0; i < 12; i++) {
    dispatches = 0;
    const start = performance.now();
    const running = step.run();
    times.push(performance.now() - start);
    await running;
  }
  prototype.dispatchWorkgroups = dispatch;
  return { dispatches, hostMs: median(times.slice(3)) };
}
