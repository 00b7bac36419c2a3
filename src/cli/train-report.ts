import type { Measure, SplitCounts, TrainProgress, TrainStage, TrainSummary } from '../core/training/contract.ts';
import type { Estimate } from '../core/training/estimate.ts';
import type { Plan } from '../core/training/plan.ts';
import { inputName, systemName } from '../core/training/tables.ts';

const STAGES: Readonly<Record<TrainStage, string>> = {
  vocabulary: 'Learning the vocabulary',
  encoding: 'Making examples',
  training: 'Training',
  checking: 'Checking',
  filling: 'Filling gaps',
  testing: 'Translating the test rows',
};

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function describePlan({ size, sources, target, mix, added }: Plan, cost: Estimate): string {
  const what = size
    ? `Training a new ${size} model`
    : added.length > 0
      ? `Adding ${added.join(', ')} to the model`
      : 'Adapting the model';
  return (
    `${what}: ${sources.join(', ')} → ${target}, ${mix}.\n` +
    `Estimate: ${(cost.parameters / 1e6).toFixed(1)}M parameters, ${cost.epochs.toFixed(1)} epochs of ${cost.examples} examples, ` +
    `${duration(cost.seconds)}, ${(cost.bytes / 1e9).toFixed(1)} GB of memory.`
  );
}

function nameOf({ input }: Measure): string {
  return inputName(input) || 'general';
}

function partOf({ systems, filling }: TrainProgress): string {
  const place = systems?.findIndex((system) => !('scores' in system)) ?? -1;
  const system = place < 0 ? '' : `${place + 1}/${systems!.length} ${systemName(systems![place])}: `;
  return system + (filling ? `model for ${filling}: ` : '');
}

/** Shows the progress line, and above it each new check for good. */
export function progressPrinter(show: (line: string) => void): (progress: TrainProgress) => void {
  let printed: string | undefined;
  return (progress) => {
    const { stage, done, total, secondsLeft, log } = progress;
    const check = log?.checks.at(-1);
    const measures = check?.measures.map(
      (one) => `${nameOf(one)} loss ${one.loss.toFixed(3)} chrF ${one.chrf.toFixed(1)}`,
    );
    const line = check && `${partOf(progress)}Step ${check.step}: ${measures!.join('; ')}`;
    if (line && line !== printed) console.error(`${process.stderr.isTTY ? '\r\u001B[K' : ''}${(printed = line)}`);
    const loss = log?.curve.at(-1)?.loss;
    const figures =
      log && loss !== undefined
        ? `, step ${log.step}, loss ${loss.toFixed(3)}, ${Math.round(log.tokensPerSecond)} tokens/s`
        : '';
    const left = secondsLeft === undefined ? '' : `, ${duration(secondsLeft)} left`;
    show(`${partOf(progress)}${STAGES[stage]}${figures}: ${Math.floor((100 * done) / total)}%${left}`);
  };
}

export function describeSplit({ train, dev, test, byDocument, unusable, overlapping }: SplitCounts): string {
  const held = `${dev} development${test > 0 ? `, ${test} test` : ''}${byDocument ? ' (by document)' : ''}`;
  return `Rows: ${train} training, ${held}. Left out: ${overlapping} that overlap those, ${unusable} without the languages.`;
}

export function describeTraining(summary: TrainSummary): string {
  const { split, examples, tooLong, generated, step, epochs, seconds, kept, measures, checks } = summary;
  const before = checks.find((check) => check.step === 0)?.measures;
  const scores = measures.map((measure) => {
    const earlier = before?.find((one) => nameOf(one) === nameOf(measure));
    const change = (name: 'chrf' | 'loss'): string =>
      `${earlier ? `${earlier[name].toFixed(2)} → ` : ''}${measure[name].toFixed(2)}`;
    const own =
      measure.input.length === 0 && summary.ownReferences ? " (against the first model's own translations)" : '';
    return `${nameOf(measure)}: chrF ${change('chrf')}, loss ${change('loss')}${own}`;
  });
  return [
    describeSplit(split),
    `Examples: ${examples}. Left out as too long: ${tooLong}.${generated > 0 ? ` Rows with a generated source: ${generated}.` : ''}`,
    `${summary.stoppedEarly ? 'Stopped early after' : 'Trained for'} ${step} steps, ${epochs.toFixed(1)} epochs, in ${duration(seconds)}.`,
    `Kept the ${kept.length > 1 ? 'average of steps' : 'weights of step'} ${kept.join(', ')}.`,
    ...scores,
    ...(split.dev === 0 ? ['There were too few rows to hold any out. Give --dev for scores.'] : []),
  ].join('\n');
}
