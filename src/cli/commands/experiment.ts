import { Command } from 'commander';
import type { Row } from '../../core/rows/row.ts';
import { tablesAsMarkdown } from '../../core/tables.ts';
import { experimentTables } from '../../core/terms/experiment-tables.ts';
import { termExperiment } from '../../jobs/teach/experiment.ts';
import { Preparations } from '../../jobs/teach/preparations.ts';
import { diskCache } from '../cache.ts';
import { openModel } from '../engine.ts';
import { beamOption, integer, type ModelOptions, modelOptions, seedOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { readRowFiles } from '../row-files.ts';
import { duration } from '../train-report.ts';
import { mixesCommand } from './experiment-mixes.ts';

interface Options extends ModelOptions {
  readonly test?: string;
  readonly nearMiss?: string;
  readonly general?: string;
  readonly examples?: number[];
  readonly beam?: number;
  readonly seed: number;
  readonly json?: boolean;
}

async function runTerms(files: string[], options: Options): Promise<void> {
  const read = async (path?: string): Promise<Row[] | undefined> => (path ? readRowFiles([path]) : undefined);
  const [test, nearMiss, general] = await Promise.all([options.test, options.nearMiss, options.general].map(read));
  const [rows, model] = await Promise.all([readRowFiles(files, { target: options.to }), openModel(options)]);
  const request = { ...options, rows, test, nearMiss, general, sources: options.from, target: options.to };
  const results = await withProgress((show) =>
    termExperiment(model, request, new Preparations(diskCache), {
      onProgress: ({ done, total, secondsLeft }) => show(`System ${done} of ${total}, ${duration(secondsLeft)} left`),
    }),
  );
  console.log(options.json ? JSON.stringify(results) : tablesAsMarkdown(experimentTables(results)).trimEnd());
}

export function experimentCommand(): Command {
  const terms = new Command('terms')
    .description('compare the teaching methods on marked rows, as Goto et al. do')
    .argument('<files...>', "marked rows; a system with k examples gets each term's first k");
  for (const option of [...modelOptions(), beamOption(), seedOption()]) terms.addOption(option);
  terms
    .option('--test <file>', 'other sentences with the terms marked (default: built-in sentences)')
    .option('--near-miss <file>', 'sentences with other rare words (default: built-in sentences)')
    .option('--general <file>', "ordinary pairs (default: built-in sentences and the untuned model's translations)")
    .option('--examples <counts>', 'examples a term, such as 1,2 (default: up to 3)', (text) =>
      text.split(',').map(integer(1)),
    )
    .option('--json', 'print JSON')
    .action(runTerms);
  return new Command('experiment').description("run a paper's experiment").addCommand(terms).addCommand(mixesCommand());
}
