import { Command } from 'commander';
import type { DeviceChoice } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import { benchmark } from '../../jobs/benchmark.ts';
import { Model } from '../../jobs/model.ts';
import { openDevice } from '../engine.ts';
import { readModelFolder } from '../model-folders.ts';
import { deviceOption } from '../options.ts';
import { BUILT_IN_MODEL } from '../paths.ts';

async function run(options: { device: DeviceChoice; json?: boolean }): Promise<void> {
  const { device, report } = await openDevice(options.device);
  const result = await benchmark(new Model(await readModelFolder(BUILT_IN_MODEL), device));
  const lines = [
    report.kind === 'cpu' ? `CPU, ${report.cpu?.threads} threads` : `WebGPU, ${report.adapter}`,
    `Standard training step: ${Math.round(result.trainTokensPerSecond)} target tokens a second`,
    `Greedy translation: ${result.sentenceMs.toFixed(1)} ms a sentence, or ${Math.round(result.sentencesPerSecond)} a second in batches`,
  ];
  console.log(options.json ? JSON.stringify({ ...result, device: report }) : lines.join('\n'));
  if (!result.correct) throw new UserError(`This device computes wrongly: its losses are off by ${result.lossError}.`);
}

export function benchCommand(): Command {
  return new Command('bench')
    .description('check this device, and time training and translation on it')
    .addOption(deviceOption())
    .option('--json', 'print JSON')
    .action(run);
}
