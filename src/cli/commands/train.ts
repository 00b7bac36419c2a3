import { rm, writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { UserError } from '../../core/errors.ts';
import { writeRows } from '../../core/formats/write-rows.ts';
import { MIXES } from '../../core/model/profile.ts';
import { takeCensus } from '../../core/training/census.ts';
import { estimate } from '../../core/training/estimate.ts';
import { planTraining } from '../../core/training/plan.ts';
import { exportFolder } from '../../jobs/models/export.ts';
import { trainModel } from '../../jobs/train/train.ts';
import { checkOutputFolder, isZipName, lastJobIn, writeModelFolder, writeModelZip } from '../model-folders.ts';
import { integer, positive } from '../options.ts';
import { BUILT_IN_MODEL } from '../paths.ts';
import { withProgress } from '../progress.ts';
import { CHECKPOINT_FOLDER, checkpointPath, openRun, untilInterrupted } from '../run-folder.ts';
import { addRunOptions, type Invocation, openInputs, type RunOptions } from '../train-options.ts';
import { describePlan, describeTraining, progressPrinter } from '../train-report.ts';

interface Options extends RunOptions, Invocation {
  readonly out: string;
  readonly filled?: string;
  readonly dryRun?: boolean;
}

/** So that a script can repeat a command with --resume until it succeeds, and lose no finished model by that. */
async function isFinished(out: string, { epochs, minutes }: RunOptions): Promise<boolean> {
  const entry = await lastJobIn(out);
  if (!entry) return false;
  const asked = Object.entries({ epochs, minutes }).filter(([, value]) => value !== undefined);
  const sameRun =
    ['train', 'adapt'].includes(entry.job) && asked.every(([name, value]) => entry.settings[name] === value);
  if (sameRun) return true;
  throw new UserError(
    `${out} holds a finished model, and no checkpoint. To train it further, give it as --model with another --out.`,
  );
}

async function run(
  files: string[],
  { out, resume = false, device: choice, json, dryRun, filled, ...given }: Options,
): Promise<void> {
  const { options, store, resumed } = await openRun<RunOptions>(out, given, resume);
  const checkOut = (): Promise<void> => checkOutputFolder(out, options.model ?? BUILT_IN_MODEL, CHECKPOINT_FOLDER);
  await checkOut();
  if (resume && !resumed && (await isFinished(out, options))) return console.log(`The run in ${out} has finished.`);
  if (options.characters && !options.size) throw new UserError('--characters is for a new model. Give --size too.');

  const { data, base, device, gflops } = await openInputs(files, options, choice);
  const request = { ...options, sources: options.from, target: options.to };
  const census = takeCensus(data.rows);
  const plan = planTraining(census, request, base);
  const description = describePlan(plan, estimate(census, plan, gflops, base));
  if (dryRun) return console.log(description);
  console.error(resumed ? `Resuming the run in ${out}.` : description);

  const trained = await untilInterrupted((signal) =>
    withProgress((show) =>
      trainModel(data, request, { device, store, signal, onProgress: progressPrinter(show) }, base),
    ),
  );
  if (!trained) return;
  if (filled) await writeFile(filled, writeRows(trained.filled, 'jsonl'));
  // Hours have passed, and the folder may have been given other files.
  await checkOut();
  await (isZipName(out) ? writeModelZip : writeModelFolder)(out, exportFolder(trained.folder));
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
