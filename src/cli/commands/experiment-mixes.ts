import { Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../core/errors.ts';
import { type Mix, MIXES } from '../../core/model/profile.ts';
import { tablesAsMarkdown } from '../../core/tables.ts';
import { takeCensus } from '../../core/training/census.ts';
import { type ExperimentOptions, GAPS } from '../../core/training/contract.ts';
import { estimateExperiment } from '../../core/training/estimate.ts';
import { planExperiment } from '../../core/training/systems.ts';
import { experimentFiles, mixTables } from '../../core/training/tables.ts';
import { mixExperiment } from '../../jobs/train/experiment.ts';
import { memoryStore } from '../../jobs/train/store.ts';
import { namesIn } from '../model-folders.ts';
import { beamOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { CHECKPOINT_FOLDER, diskStore, type OpenedRun, openRun } from '../run-folder.ts';
import { addRunOptions, type Invocation, openInputs, type RunOptions } from '../train-options.ts';
import { describeSplit, duration, progressPrinter } from '../train-report.ts';

type Remembered = RunOptions & Pick<ExperimentOptions, 'mixes' | 'gaps' | 'full' | 'beam'>;
type Options = Remembered & Invocation & { readonly out?: string; readonly dryRun?: boolean };

function mixes(text: string): Mix[] {
  const names = text.split(',') as Mix[];
  if (names.every((name) => MIXES.includes(name))) return names;
  throw new InvalidArgumentError(`Choose among ${MIXES.join(', ')}.`);
}

async function run(
  files: string[],
  { out, resume = false, device: choice, json, dryRun, ...given }: Options,
): Promise<void> {
  if (resume && !out) throw new UserError('--resume needs the --out folder that holds the checkpoint.');
  const opened: OpenedRun<Remembered> = out
    ? await openRun<Remembered>(out, given, resume)
    : { options: given, resumed: false, run: (job) => job(memoryStore()) };
  if (out && !opened.resumed && (await namesIn(out))?.some((name) => name !== CHECKPOINT_FOLDER)) {
    throw new UserError(`${out} holds other files. Name a new or empty folder for --out.`);
  }
  const options = {
    ...opened.options,
    size: opened.options.size ?? (opened.options.model ? undefined : 'tiny'),
  } as const;
  const { data, base, device, gflops } = await openInputs(files, options, choice);
  const request = { ...options, sources: options.from, target: options.to };
  const plan = planExperiment(takeCensus(data.rows), request, base);
  const cost = estimateExperiment(plan, gflops, base);
  const description =
    `${plan.systems.length} systems, ${plan.paperGaps ? "with the paper's gaps" : "with the corpus's own gaps"}; epochs: ${plan.shared.regimen.epochs}. ` +
    `Estimate: ${duration(cost.seconds)}, ${(cost.bytes / 1e9).toFixed(1)} GB of memory.`;
  if (dryRun) return console.log(description);
  console.error(description + (out ? '' : '\nWithout --out, the experiment cannot be resumed.'));

  const experiment = await opened.run((store, signal) =>
    withProgress((show) =>
      mixExperiment(data, request, { device, store, signal, onProgress: progressPrinter(show) }, base),
    ),
  );
  if (!experiment) return;
  if (out) for (const [name, bytes] of experimentFiles(experiment)) await diskStore(out).write(name, bytes);
  console.error(describeSplit(experiment.split));
  console.log(json ? JSON.stringify(experiment) : tablesAsMarkdown(mixTables(experiment)).trimEnd());
}

export function mixesCommand(): Command {
  const command = new Command('mixes')
    .description('compare the ways to train on two sources, as Utsuro et al. do (with new tiny models by default)')
    .argument('<files...>')
    .option('--out <folder>', 'where the tables, the translations and the checkpoint go')
    .option('--mixes <names>', 'those to compare with the baselines (default: all)', mixes)
    .addOption(new Option('--gaps <whose>', 'default: paper, if nine rows in ten have both sources').choices(GAPS))
    .option('--full', "also the table's other one-source systems")
    .option('--test <file>', 'test rows with both sources (default: split off)')
    .addOption(beamOption('4'));
  return addRunOptions(command).option('--dry-run', 'print the estimate, and train nothing').action(run);
}
