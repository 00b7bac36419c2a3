import { Command } from 'commander';
import type { DeviceChoice } from '../../core/contract.ts';
import { benchmark } from '../../jobs/benchmark.ts';
import { openDevice } from '../engine.ts';
import { deviceOption } from '../options.ts';

async function run(options: { device: DeviceChoice; json?: boolean }): Promise<void> {
  const { device, report } = await openDevice(options.device);
  const result = await benchmark(device);
  const where = report.kind === 'cpu' ? `CPU, ${report.cpu?.threads} threads` : `WebGPU, ${report.adapter}`;
  console.log(
    options.json
      ? JSON.stringify({ ...result, device: report })
      : `Standard training step: ${Math.round(result.trainTokensPerSecond)} target tokens a second (${where})`,
  );
}

export function benchCommand(): Command {
  return new Command('bench')
    .description('time the standard training step')
    .addOption(deviceOption())
    .option('--json', 'print JSON')
    .action(run);
}
