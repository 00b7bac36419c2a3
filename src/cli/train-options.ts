// What `train` and `experiment mixes` share. No option has a default here, so that a resumed run keeps its own.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { DeviceChoice } from '../core/contract.ts';
import type { Row } from '../core/rows/row.ts';
import { KEEPS, OPTIMIZERS, SIZE_NAMES, type TrainData, type TrainOptions } from '../core/training/contract.ts';
import { widthOf } from '../core/training/estimate.ts';
import { SMALLEST_VOCABULARY } from '../core/training/sizes.ts';
import type { ChosenDevice } from '../jobs/device.ts';
import { Model } from '../jobs/model.ts';
import { trainingSpeed } from '../jobs/train/speed.ts';
import { openDevice } from './engine.ts';
import { findModel } from './find-model.ts';
import { readModelFolder } from './model-folders.ts';
import { deviceOption, integer, language, type ModelOptions, positive } from './options.ts';
import { BUILT_IN_MODEL } from './paths.ts';
import { readRowFiles } from './row-files.ts';

export interface RunOptions extends Omit<ModelOptions, 'device'>, Omit<TrainOptions, 'sources' | 'target'> {
  readonly dev?: string;
  readonly general?: string;
  readonly test?: string;
}

/** Those that a run does not remember. */
export interface Invocation {
  readonly device: DeviceChoice;
  readonly resume?: boolean;
  readonly json?: boolean;
}

function share(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to below 1.');
}

export function addRunOptions(command: Command): Command {
  const options = [
    new Option('--model <model>', 'adapt this Marian folder, zip or Hugging Face name'),
    new Option('--size <name>', 'train a new model of this size').choices(SIZE_NAMES).conflicts('model'),
    new Option(
      '--from <languages>',
      "sources, such as en,zh; one that the model lacks is added (default: the rows' or the model's)",
    ).argParser((text) => text.split(',').map(language)),
    new Option('--to <language>', "the target (default: the model's, or ja, or the rows' commonest)").argParser(
      language,
    ),
    new Option('--dev <file>', 'development rows (default: split off)'),
    new Option('--epochs <n>', 'passes over the examples').argParser(integer(1)),
    new Option('--optimizer <name>', "the default is the size's, and adam for adapting").choices(OPTIMIZERS),
    new Option('--learning-rate <rate>', 'at its peak').argParser(positive),
    new Option('--warmup <steps>', 'until that peak; a tenth of the run at most').argParser(integer(0)),
    new Option('--batch-tokens <n>', 'target tokens a step').argParser(integer(1)),
    new Option('--part-tokens <n>', 'tokens computed at once, which bounds memory').argParser(integer(1)),
    new Option('--dropout <rate>', 'on embeddings and sublayer outputs').argParser(share),
    new Option('--keep <which>', 'the weights of which checks (default: best)').choices(KEEPS),
    new Option('--max-length <tokens>', "leave longer examples out (default: the model's limit)").argParser(integer(1)),
    new Option('--vocabulary <pieces>', 'of a new model or an added language, at most').argParser(
      integer(SMALLEST_VOCABULARY),
    ),
    new Option('--characters', 'a new model writes its target a character at a time').conflicts('model'),
    new Option('--seed <n>', 'seed of every random choice (default: 1)').argParser(integer(0)),
    deviceOption(),
    new Option('--resume', 'go on from the checkpoint in --out, if there is one'),
    new Option('--json', 'print the result as JSON'),
  ];
  for (const option of options) command.addOption(option);
  return command;
}

export async function openInputs(
  files: readonly string[],
  options: RunOptions,
  choice: DeviceChoice,
): Promise<{ data: TrainData; base?: Model; gflops: number } & Pick<ChosenDevice, 'device'>> {
  const { model: path, size, from = [], to } = options;
  const read = async (file?: string): Promise<Row[] | undefined> => (file ? readRowFiles([file]) : undefined);
  const data = {
    rows: await readRowFiles(files, { target: to }),
    dev: await read(options.dev),
    general: await read(options.general),
    test: await read(options.test),
  };
  // Where the model's files name no source, the first of --from is its own and the others are added.
  const languages = { sources: from.slice(0, 1), targets: to ? [to] : [] };
  const folder = size ? undefined : await (path ? findModel(path, languages) : readModelFolder(BUILT_IN_MODEL));
  const { device } = await openDevice(choice);
  const base = folder && new Model(folder, device);
  return { data, base, device, gflops: await trainingSpeed(device, widthOf(size, base)) };
}
