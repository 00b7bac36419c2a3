import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Command, Option } from 'commander';
import type { CountProgress, TranslateProgress } from '../../core/contract.ts';
import { promisesOtherFormat, translatedName } from '../../core/documents/names.ts';
import { readPlainText } from '../../core/documents/plain-text.ts';
import { UserError } from '../../core/errors.ts';
import { splitLines } from '../../core/formats/lines.ts';
import { pickTexts } from '../../core/mixes.ts';
import type { Language, Texts } from '../../core/rows/row.ts';
import { describeFlag, isListed } from '../../core/text/flags.ts';
import type { Model } from '../../jobs/model.ts';
import { translate } from '../../jobs/translate.ts';
import { translateFile } from '../../jobs/translation/file.ts';
import { openModel } from '../engine.ts';
import { beamOption, type ModelOptions, modelOptions, seedOption } from '../options.ts';
import { checkOutputFile } from '../output.ts';
import { withProgress } from '../progress.ts';
import { readInput, readRowFiles } from '../row-files.ts';

interface Options extends ModelOptions {
  readonly beam?: number;
  readonly raw?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

const progressLine = ({ done, total }: CountProgress): string => `Translated ${done} of ${total}`;

async function readInputs(name: string, from: readonly Language[]): Promise<Texts[]> {
  const plain = await readPlainText({ name, bytes: await readInput(name) }, from);
  if (plain) return splitLines(name, plain.text).map((line) => ({ [plain.language]: line }));
  const rows = await readRowFiles([name], { keepPlaces: true, language: from.length === 1 ? from[0] : undefined });
  const inputs = rows.map((row) => pickTexts(row.texts, from));
  const hasText = (texts: Texts): boolean => Object.keys(texts).length > 0;
  if (rows.some((row) => hasText(row.texts)) && !inputs.some(hasText))
    throw new UserError(`${name} has no text in ${from.join(' or ')}.`);
  return inputs;
}

/** Prints each row as soon as it is whole, which it is once a later row has begun. */
async function printRows(
  model: Model,
  file: string,
  { from = model.profile.sources, to, beam, raw }: Options,
): Promise<void> {
  const inputs = await readInputs(file, from);
  const texts = inputs.map(() => '');
  let printed = 0;
  function printUpTo(end: number): void {
    const lines = texts.slice(printed, end).map((text) => `${text.trim().replaceAll(/[\r\n]+/g, ' ')}\n`);
    process.stdout.write(lines.join(''));
    printed = end;
  }
  const translations = await withProgress((show) => {
    function onProgress(progress: TranslateProgress): void {
      if (process.stderr.isTTY) show('');
      for (const { input, sentence } of progress.fresh) {
        texts[input] += sentence.gap + sentence.text;
        for (const flag of sentence.flags.filter(isListed)) console.error(`Row ${input + 1}: ${describeFlag(flag)}`);
      }
      printUpTo(progress.fresh.at(-1)?.input ?? printed);
      show(progressLine(progress));
    }
    return translate(model, { inputs, target: to, beam, raw }, { onProgress });
  });
  translations.forEach(({ text }, i) => (texts[i] = text));
  printUpTo(texts.length);
}

async function printDetails(
  model: Model,
  file: string,
  { from = model.profile.sources, to, beam }: Options,
): Promise<void> {
  const request = { inputs: await readInputs(file, from), target: to, beam, details: true };
  const translations = await withProgress((show) =>
    translate(model, request, { onProgress: (progress) => show(progressLine(progress)) }),
  );
  for (const translation of translations) console.log(JSON.stringify(translation));
}

async function saveFile(model: Model, name: string, out: string, { from, to, beam, raw }: Options): Promise<void> {
  const request = { name, bytes: await readInput(name), sources: from, target: to, beam, raw };
  if (promisesOtherFormat(out, name)) {
    const fitting = translatedName(basename(name), model.profile.sources, model.targetLanguage(to));
    throw new UserError(`--out keeps the file's format, so name it like ${fitting}. "yakugo convert" changes formats.`);
  }
  await checkOutputFile(out, [name]);
  const { bytes, filled, kept, flags } = await withProgress((show) =>
    translateFile(model, request, { onProgress: (progress) => show(progressLine(progress)) }),
  );
  await writeFile(out, bytes);
  for (const { line, flag } of flags) console.error(`${name}:${line}: ${describeFlag(flag)}`);
  console.error(`Wrote ${out}: ${filled} translated${kept > 0 ? `, ${kept} kept as they were` : ''}.`);
}

async function run(file: string, options: Options): Promise<void> {
  const model = await openModel(options);
  if (options.out !== undefined) return saveFile(model, file, options.out, options);
  return (options.json ? printDetails : printRows)(model, file, options);
}

export function translateCommand(): Command {
  const command = new Command('translate').description('translate a file, one line for each row').argument('<file>');
  for (const option of [...modelOptions(), beamOption(), seedOption().hideHelp()]) command.addOption(option);
  return command
    .option('--raw', "decode exactly as Transformers' generate does")
    .option('--out <file>', 'write the file in its own format, with its missing translations filled in')
    .addOption(
      new Option('--json', "print each row as JSON, with its sentences' alternatives and flags").conflicts([
        'raw',
        'out',
      ]),
    )
    .action(run);
}
