// Measuring this machine. The last result of each device is kept, to compare them.
import { create } from 'zustand';
import type { BenchmarkResult, CountProgress, DeviceKind, DeviceReport } from '../core/contract.ts';
import { backgroundJob, isActive } from './background-job.ts';
import { engine } from './engine.ts';
import { BUILT_IN } from './models.ts';
import { reportJob } from './side-jobs.ts';

export interface Measured extends BenchmarkResult {
  readonly device: DeviceReport;
}

export const useMeasured = create<Partial<Record<DeviceKind, Measured>>>(() => ({}));

export const benchmarking = backgroundJob<CountProgress>();
benchmarking.useJob.subscribe((job) => reportJob('benchmark', isActive(job) && job));

export function startBenchmark(device: DeviceReport): Promise<void> {
  return benchmarking.run(async (control) => {
    useMeasured.setState({ [device.kind]: { ...(await engine.call('benchmark', BUILT_IN.id, control)), device } });
  });
}
