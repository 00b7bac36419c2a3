#!/usr/bin/env node
import { program } from 'commander';
import { benchCommand } from './commands/bench.ts';
import { convertCommand } from './commands/convert.ts';
import { experimentCommand } from './commands/experiment.ts';
import { exportCommand } from './commands/export.ts';
import { forgetCommand } from './commands/forget.ts';
import { scoreCommand } from './commands/score.ts';
import { serveOptions } from './commands/serve.ts';
import { teachCommand } from './commands/teach.ts';
import { trainCommand } from './commands/train.ts';
import { translateCommand } from './commands/translate.ts';

serveOptions(program.name('yakugo').enablePositionalOptions());
for (const command of [
  translateCommand,
  teachCommand,
  forgetCommand,
  trainCommand,
  experimentCommand,
  scoreCommand,
  exportCommand,
  convertCommand,
  benchCommand,
])
  program.addCommand(command());

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(process.env.YAKUGO_DEBUG ? error : `yakugo: ${(error as Error).message}`);
  process.exitCode = 1;
}
