#!/usr/bin/env node
import { type Command, program } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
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

serveOptions(program.name('yakugo').version(manifest.version).enablePositionalOptions());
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

function complain(message: string): void {
  console.error(`yakugo: ${message.trim().replaceAll(/\s*\n\s*/g, ' ')}`);
}

function report(error: Error): void {
  if (process.env.YAKUGO_DEBUG) console.error(error);
  else complain(error.message);
  process.exitCode = 1;
}

function complainInOneLine(command: Command): void {
  command.configureOutput({ outputError: (text) => complain(text.replace(/^error: /, '')) });
  command.commands.forEach(complainInOneLine);
}

complainInOneLine(program);
process.on('uncaughtException', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before the output ends.
  if (error.code !== 'EPIPE') report(error);
  process.exit();
});
await program.parseAsync().catch(report);
