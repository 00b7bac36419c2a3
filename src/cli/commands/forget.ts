import { Command } from 'commander';
import { removeTerms } from '../../jobs/teach/remove.ts';
import { openModel } from '../engine.ts';
import { language, type ModelOptions } from '../options.ts';
import { checkOutput, saveVersion } from '../output.ts';

async function run(targets: string[], given: Omit<ModelOptions, 'device'> & { out: string }): Promise<void> {
  const options = { ...given, device: 'cpu' } as const;
  await checkOutput(options);
  const model = await openModel(options);
  const terms = targets.map((target) => ({ language: model.targetLanguage(options.to), target }));
  await saveVersion(options.out, model, removeTerms(model, terms));
}

export function forgetCommand(): Command {
  return new Command('forget')
    .description('remove taught terms from a model')
    .argument('<terms...>', 'each as it is written in the target language')
    .requiredOption('--model <folder>', 'the taught model')
    .option('--to <language>', "the terms' language (default: the model's target)", language)
    .requiredOption('--out <folder>', 'where the new model goes')
    .action(run);
}
