import { Command, Option } from 'commander';
import { UserError } from '../../core/errors.ts';
import type { Row } from '../../core/rows/row.ts';
import { TEACH_METHODS, type TeachProgress, type TeachRequest } from '../../core/terms/contract.ts';
import { rowsOfTerm } from '../../core/terms/term.ts';
import { readTermFile } from '../../core/terms/term-file.ts';
import { Preparations } from '../../jobs/teach/preparations.ts';
import { teach } from '../../jobs/teach/teach.ts';
import { diskCache } from '../cache.ts';
import { openModel } from '../engine.ts';
import { findModel } from '../find-model.ts';
import { checkOutput, saveVersion } from '../output.ts';
import { integer, type ModelOptions, modelOptions, positive, seedOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { readRowFiles } from '../row-files.ts';
import { describeRun } from '../teach-report.ts';

type Options = ModelOptions &
  Omit<TeachRequest, 'rows'> & { out: string; test?: string; termsOf?: string; json?: boolean };

function progressLine({ stage, done, total, loss, secondsLeft }: TeachProgress): string {
  const shownLoss = loss === undefined ? '' : `, loss ${loss.toFixed(3)}`;
  return `${stage}: ${Math.floor((100 * done) / total)}%${shownLoss}, ${Math.ceil(secondsLeft)} s left`;
}

async function rowsOfTermsIn(path: string): Promise<Row[]> {
  const { terms } = readTermFile(await findModel(path));
  if (terms.length === 0) throw new UserError(`${path} has no terms that were taught by the guarded method.`);
  return terms.flatMap(rowsOfTerm);
}

async function run(files: string[], options: Options): Promise<void> {
  if (files.length === 0 && !options.termsOf) throw new UserError('Name a file of marked rows, or --terms-of a model.');
  await checkOutput(options);
  const [given, model] = await Promise.all([readRowFiles(files, { target: options.to }), openModel(options)]);
  const carried = options.termsOf ? await rowsOfTermsIn(options.termsOf) : [];
  const testRows = options.test ? await readRowFiles([options.test]) : undefined;
  const request = { ...options, rows: [...carried, ...given], testRows, sources: options.from, target: options.to };
  const {
    files: changed,
    summary,
    report,
  } = await withProgress((show) =>
    teach(model, request, new Preparations(diskCache), { onProgress: (progress) => show(progressLine(progress)) }),
  );
  await saveVersion(options.out, model, changed);
  console.log(options.json ? JSON.stringify({ summary, report }) : describeRun(summary, report));
}

export function teachCommand(): Command {
  const command = new Command('teach')
    .description('teach a model the marked terms of some files')
    .argument('[files...]');
  for (const option of [...modelOptions(), seedOption()]) command.addOption(option);
  return command
    .addOption(new Option('--method <method>', 'how to teach').choices(TEACH_METHODS).default('guarded'))
    .option('--terms-of <model>', 'also teach the terms that this other model has')
    .option('--test <file>', 'score these rows before and after')
    .option('--context <n>', 'masked: tokens after a mark that count in the loss (default: 1)', integer(0))
    .option('--epochs <n>', 'masked and plain: passes over the rows (default: 10)', integer(1))
    .option('--learning-rate <rate>', 'masked and plain (default: 0.0003)', positive)
    .option('--json', 'print the report as JSON')
    .requiredOption('--out <folder>', 'where the new model goes')
    .action(run);
}
