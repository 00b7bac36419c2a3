import { Command, Option } from 'commander';
import { UserError } from '../../core/errors.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { exportExamples } from '../../jobs/models/examples.ts';
import { openModel } from '../engine.ts';
import { integer, type ModelOptions, modelOptions } from '../options.ts';
import { checkOutput, saveVersion } from '../output.ts';
import { readRowFiles } from '../row-files.ts';

type Options = ModelOptions & { out?: string; examples?: string[]; method: 'masked' | 'plain'; context?: number };

async function run({ out, examples: files, ...options }: Options): Promise<void> {
  if (!out && !files) throw new UserError('Give --out for the model, or --examples for what a run would train on.');
  if (out) await checkOutput({ ...options, out });
  const model = await openModel({ ...options, device: 'cpu' });
  let changed: ModelFolder | undefined;
  if (files) {
    const request = { ...options, rows: await readRowFiles(files), sources: options.from, target: options.to };
    const { jsonLines, examples, skipped, extended } = await exportExamples(model, request);
    if ((changed = extended) && !out) {
      throw new UserError(
        'These rows hold characters that the model lacks. Give --out too, for a model that has them.',
      );
    }
    process.stdout.write(jsonLines);
    console.error(
      `${examples} examples. Rows left out: ${skipped.unmarked} without a mark, ${skipped.missingLanguage} without both languages, ${skipped.tooLong} too long.`,
    );
  }
  if (out) await saveVersion(out, model, changed ?? new Map());
}

export function exportCommand(): Command {
  const command = new Command('export').description('write a model, or its training examples, for Transformers');
  for (const option of modelOptions()) command.addOption(option.hideHelp(option.name() === 'device'));
  return command
    .option('--out <path>', 'where the model goes: a folder, or a name that ends in .zip')
    .option('--examples <files...>', "print these rows as JSON Lines for Transformers' Seq2SeqTrainer")
    .addOption(
      new Option('--method <method>', 'which tokens have a label').choices(['masked', 'plain']).default('masked'),
    )
    .option('--context <n>', 'masked: tokens after a mark that have one (default: 1)', integer(0))
    .action(run);
}
