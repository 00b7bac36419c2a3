import { Command, Option } from 'commander';
import { ROW_FORMATS, type RowFormat, writeRows } from '../../core/formats/write-rows.ts';
import { readRowFiles } from '../row-files.ts';

export function convertCommand(): Command {
  return new Command('convert')
    .description('print the rows of some files as they are read')
    .argument('<files...>')
    .addOption(new Option('--format <format>').choices(ROW_FORMATS).default('jsonl'))
    .action(async (files: string[], { format }: { format: RowFormat }) => {
      process.stdout.write(writeRows(await readRowFiles(files), format));
    });
}
