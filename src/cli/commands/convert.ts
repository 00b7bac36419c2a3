import { Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../core/errors.ts';
import { EXPORT_FORMATS, type ExportFormat, exportRows } from '../../core/formats/export-rows.ts';
import { parseLanguage } from '../../core/rows/language.ts';
import type { Language } from '../../core/rows/row.ts';
import { readRowFiles } from '../row-files.ts';

interface Options {
  format: ExportFormat;
  columns?: (Language | null | undefined)[];
  header?: boolean;
  encoding?: string;
  glossary?: boolean;
  to?: Language;
  unique?: boolean;
}

function language(label: string): Language {
  const parsed = parseLanguage(label);
  if (!parsed) throw new InvalidArgumentError(`"${label}" is not a language.`);
  return parsed;
}

function columnLanguages(list: string): Options['columns'] {
  // Labels go on as typed, since a region may be all that tells two columns apart.
  return list.split(',').map((label) => (label === '-' ? null : label && language(label) ? label : undefined));
}

async function run(files: string[], { format, to, unique, ...all }: Options): Promise<void> {
  if (format === 'xlsx' && process.stdout.isTTY) throw new UserError('A workbook is not text. Add > rows.xlsx.');
  const rows = await readRowFiles(files, { all, target: to, dropDuplicates: unique });
  process.stdout.write(await exportRows(rows, format));
}

export function convertCommand(): Command {
  return new Command('convert')
    .description('print the rows of some files as they are read, joined on the languages they share')
    .argument('<files...>')
    .addOption(
      new Option('--format <format>', 'tbx and glossary-tsv hold the marked terms alone')
        .choices(EXPORT_FORMATS)
        .default('jsonl'),
    )
    .option('--columns <list>', "each column's language in order; - leaves one out, as in -,en,ja", columnLanguages)
    .option('--header', 'the first row of a table is its header, whatever it says')
    .option('--no-header', 'the first row of a table is text')
    .option('--encoding <name>', 'such as shift_jis (default: detected)')
    .option('--glossary', 'the files list terms, not sentences (default: TBX, and tables named so)')
    .option('--no-glossary', 'the files hold sentences, whatever their names')
    .option(
      '--to <language>',
      "where a glossary's terms must occur to be marked (default: its last language)",
      language,
    )
    .option('--unique', 'drop rows that repeat an earlier one')
    .action(run);
}
