import { Command, Option } from 'commander';
import type { TeachRequest } from '../../core/contract.ts';
import { fineTune } from '../../jobs/teach/fine-tune.ts';
import { openModel } from '../engine.ts';
import { checkOutputFolder, writeModelFolder } from '../model-folders.ts';
import { integer, type ModelOptions, modelOptions, positive, seedOption } from '../options.ts';
import { BUILT_IN_MODEL } from '../paths.ts';
import { withProgress } from '../progress.ts';
import { readRowFiles } from '../row-files.ts';

type Options = ModelOptions & Omit<TeachRequest, 'rows'> & { out: string };

async function run(files: string[], options: Options): Promise<void> {
  await checkOutputFolder(options.out, options.model ?? BUILT_IN_MODEL);
  const [rows, model] = await Promise.all([readRowFiles(files), openModel(options)]);
  const request = { ...options, rows, sources: options.from, target: options.to };
  const { files: changed, summary } = await withProgress((show) =>
    fineTune(model, request, {
      onProgress: ({ done, total, loss, secondsLeft }) =>
        show(`Step ${done} of ${total}, loss ${loss.toFixed(3)}, ${Math.ceil(secondsLeft)} s left`),
    }),
  );
  await writeModelFolder(options.out, new Map([...model.folder, ...changed]));
  console.log(
    `Trained on ${summary.examples} examples in ${summary.seconds.toFixed(1)} s. The model is in ${options.out}.`,
  );
}

export function teachCommand(): Command {
  const command = new Command('teach')
    .description('teach a model the marked terms of some files')
    .argument('<files...>');
  for (const option of [...modelOptions(), seedOption()]) command.addOption(option);
  return command
    .addOption(new Option('--method <method>').choices(['masked', 'plain']).default('masked'))
    .option('--context <n>', 'masked: tokens after a mark that count in the loss (default: 1)', integer(0))
    .option('--epochs <n>', 'masked and plain: passes over the rows (default: 10)', integer(1))
    .option('--learning-rate <rate>', 'masked and plain (default: 0.0003)', positive)
    .requiredOption('--out <folder>', 'where the new model goes')
    .action(run);
}
