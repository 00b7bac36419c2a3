import { Command } from 'commander';
import { UserError } from '../../core/errors.ts';
import { pickTexts } from '../../core/mixes.ts';
import { translate } from '../../jobs/translate.ts';
import { openModel } from '../engine.ts';
import { beamOption, type ModelOptions, modelOptions, seedOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import { readRowFiles } from '../row-files.ts';

async function run(file: string, options: ModelOptions & { beam?: number; raw?: boolean }): Promise<void> {
  const [rows, model] = await Promise.all([readRowFiles([file]), openModel(options)]);
  const { from = model.profile.sources, to: target, beam, raw } = options;
  const inputs = rows.map((row) => pickTexts(row.texts, from));
  if (inputs.every((input) => Object.keys(input).length === 0))
    throw new UserError(`${file} has no text in ${from.join(' or ')}.`);
  const translations = await withProgress((show) =>
    translate(
      model,
      { inputs, target, beam, raw },
      { onProgress: ({ done, total }) => show(`Translated ${done} of ${total}`) },
    ),
  );
  process.stdout.write(translations.map(({ text }) => `${text.replaceAll(/[\r\n]+/g, ' ')}\n`).join(''));
}

export function translateCommand(): Command {
  const command = new Command('translate').description('translate a file, one line for each row').argument('<file>');
  for (const option of [...modelOptions(), beamOption(), seedOption().hideHelp()]) command.addOption(option);
  return command.option('--raw', "decode exactly as Transformers' generate does").action(run);
}
