import { rm, writeFile } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { Command, Option } from 'commander';
import { UserError } from '../../core/errors.ts';
import { writeRows } from '../../core/formats/write-rows.ts';
import { MIXES } from '../../core/model/profile.ts';
import type { Row } from '../../core/rows/row.ts';
import { takeCensus } from '../../core/training/census.ts';
import { estimate } from '../../core/training/estimate.ts';
import { planTraining } from '../../core/training/plan.ts';
import { exportFolder } from '../../jobs/models/export.ts';
import { hashRows } from '../../jobs/train/store.ts';
import { trainModel } from '../../jobs/train/train.ts';
import { checkOutputFolder, isZipName, lastJobIn, writeModelFolder, writeModelZip } from '../model-folders.ts';
import { integer, positive } from '../options.ts';
import { checkOutputFile } from '../output.ts';
import { BUILT_IN_MODEL } from '../paths.ts';
import { withProgress } from '../progress.ts';
import { CHECKPOINT_FOLDER, checkpointPath, openRun } from '../run-folder.ts';
import { addRunOptions, type Invocation, openInputs, type RunOptions } from '../train-options.ts';
import { describePlan, describeTraining, progressPrinter } from '../train-report.ts';

interface Options extends RunOptions, Invocation {
  readonly out: string;
  readonly filled?: string;
  readonly dryRun?: boolean;
}

/** So that a script can repeat a command with --resume until it succeeds, and lose no finished model by that. */
async function isFinished(out: string, options: RunOptions, rows: readonly Row[]): Promise<boolean> {
  const entry = await lastJobIn(out);
  if (!entry) return false;
  const { settings, data } = entry;
  const recorded = (name: string): boolean => name in settings || ['size', 'epochs', 'minutes'].includes(name);
  const differs = Object.entries(options).some(
    ([name, value]) => value !== undefined && recorded(name) && settings[name] !== value,
  );
  if (!differs && data['digest'] === (await hashRows(rows))) return true;
  throw new UserError(
    `${out} holds the finished model of another run, and no checkpoint. To train it further, give it as --model with another --out.`,
  );
}

async function run(
  files: string[],
  { out, resume = false, device: choice, json, dryRun, filled, ...given }: Options,
): Promise<void> {
  const opened = await openRun<RunOptions>(out, given, resume);
  const { options, resumed } = opened;
  const checkOut = (): Promise<void> => checkOutputFolder(out, options.model ?? BUILT_IN_MODEL, CHECKPOINT_FOLDER);
  await checkOut();
  if (filled) await checkOutputFile(filled, [...files, options.dev, options.general]);
  if (options.characters && !options.size) throw new UserError('--characters is for a new model. Give --size too.');
  if (filled && resolve(filled).startsWith(resolve(out) + sep))
    throw new UserError('--out holds the model alone. Put --filled elsewhere.');

  const { data, base, device, gflops } = await openInputs(files, options, choice);
  if (resume && !resumed && (await isFinished(out, options, data.rows)))
    return console.log(`The run in ${out} has finished.`);
  const request = { ...options, sources: options.from, target: options.to };
  const census = takeCensus(data.rows);
  const plan = planTraining(census, request, base);
  if (filled && plan.mix !== 'pseudo') throw new UserError('--filled needs --mix pseudo, which alone fills gaps.');
  const description = describePlan(plan, estimate(census, plan, gflops, base));
  if (dryRun) return console.log(description);
  console.error(resumed ? `Resuming the run in ${out}.` : description);

  const trained = await opened.run((store, signal) =>
    withProgress((show) =>
      trainModel(data, request, { device, store, signal, onProgress: progressPrinter(show) }, base),
    ),
  );
  if (!trained) return;
  // Hours have passed, and the folder may have been given other files.
  await checkOut();
  await (isZipName(out) ? writeModelZip : writeModelFolder)(out, exportFolder(trained.folder));
  if (filled) await writeFile(filled, writeRows(trained.filled, 'jsonl'));
  await rm(checkpointPath(out), { recursive: true, force: true });
  console.log(json ? JSON.stringify(trained.summary) : describeTraining(trained.summary));
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('train a new model on some files, or adapt one to them (the built-in one by default)')
    .argument('<files...>')
    .requiredOption('--out <folder>', 'where the model goes, and its checkpoint until then')
    .addOption(
      new Option('--mix <name>', "how rows become examples (default: the model's, or tagged-overlap)").choices(MIXES),
    )
    .addOption(new Option('--minutes <n>', 'train for this long').argParser(positive).conflicts('epochs'));
  return addRunOptions(command)
    .option('--patience <checks>', 'stop after so many without a gain; 0 never stops (default: 5)', integer(0))
    .option('--general <file>', 'ordinary pairs to watch too (default when adapting: built-in sentences)')
    .option('--filled <file>', 'pseudo: write the rows that were given a source, as JSON Lines')
    .option('--dry-run', 'print the estimate, and train nothing')
    .action(run);
}
