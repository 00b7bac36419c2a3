// The two methods of Goto et al.: all weights are trained on the user's pairs, on every target token (`plain`) or on
// the marked ones and the n after them (`masked`).
import type { JobControl, TeachProgress, TeachRequest, TeachSummary } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import { inputsOf, pickTexts } from '../../core/mixes.ts';
import { encodeJson, type ModelFolder } from '../../core/model/folder.ts';
import { Random } from '../../core/random.ts';
import { spansOf } from '../../core/rows/spans.ts';
import { maskTarget } from '../../core/tokenizer/mask.ts';
import { batchesOf } from '../../engine/batches.ts';
import type { Example } from '../../engine/training/loss.ts';
import { Trainer } from '../../engine/training/trainer.ts';
import { idsOf, type Model } from '../model.ts';
import { weightFiles } from '../model-files.ts';
import { pacer, stopwatch } from '../pacing.ts';

/** The paper's epochs, best n, dropout and smoothing. It states no learning rate or batch size. */
const DEFAULTS = { context: 1, epochs: 10, learningRate: 3e-4, seed: 1 };
const REGULARISATION = { dropout: 0.1, smoothing: 0.1 };
const BATCH_EXAMPLES = 8;
/** A small set is cut into smaller batches, so that it too gets this many updates an epoch. */
const FEWEST_BATCHES = 4;

export function makeExamples(
  model: Model,
  { rows, method, sources = model.profile.sources, target, context = DEFAULTS.context }: TeachRequest,
): { examples: Example[]; skipped: TeachSummary['skipped'] } {
  const language = model.targetLanguage(target);
  const skipped = { unmarked: 0, missingLanguage: 0, tooLong: 0 };
  const examples = rows.flatMap((row) => {
    const leaveOut = (cause: keyof typeof skipped): [] => (skipped[cause]++, []);
    const inputs = inputsOf(model.profile, pickTexts(row.texts, sources));
    if (inputs.length === 0 || !row.texts[language]?.trim()) return leaveOut('missingLanguage');
    const tokens = maskTarget(model.tokenizer, row.texts[language], spansOf(row, language), context);
    const weights = tokens.map((token) => (method === 'plain' ? 1 : token.weight));
    if (!weights.includes(1)) return leaveOut('unmarked');
    const made = inputs
      .map((input) => ({ source: idsOf(model.prompt(input, language)), target: idsOf(tokens), weights }))
      .filter(({ source }) => Math.max(source.length, tokens.length) <= model.config.positions);
    return made.length > 0 ? made : leaveOut('tooLong');
  });
  if (examples.length === 0) {
    throw new UserError(
      `There is nothing to learn from. Of ${rows.length} rows, ${skipped.missingLanguage} lack ${language} or a source ` +
        `(${sources.join(', ')}), ${skipped.unmarked} have no mark in ${language}, and ${skipped.tooLong} are too long.`,
    );
  }
  return { examples, skipped };
}

/** Resolves to the files that differ from the model's. */
export async function fineTune(
  model: Model,
  request: TeachRequest,
  { signal, onProgress }: JobControl<TeachProgress> = {},
): Promise<{ files: ModelFolder; summary: TeachSummary }> {
  const { method, context = DEFAULTS.context, epochs = DEFAULTS.epochs } = request;
  const { learningRate = DEFAULTS.learningRate, seed = DEFAULTS.seed } = request;
  const { examples, skipped } = makeExamples(model, request);
  const random = new Random(seed);
  const batchSize = Math.min(BATCH_EXAMPLES, Math.ceil(examples.length / FEWEST_BATCHES));
  const total = epochs * Math.ceil(examples.length / batchSize);
  const pause = pacer(signal);
  const losses: number[] = [];
  const network = model.copyNetwork();
  let trainer: Trainer | undefined;
  try {
    trainer = new Trainer(network, { ...REGULARISATION, seed });
    const watch = stopwatch();
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const batch of batchesOf(random.shuffle(examples), () => 1, batchSize)) {
        await pause();
        const loss = await trainer.step(batch, learningRate);
        const done = losses.push(loss);
        onProgress?.({ done, total, loss, secondsLeft: watch.secondsLeft(done, total) });
      }
    }
    const entry = {
      job: 'teach',
      date: new Date().toISOString(),
      settings: { method, epochs, learningRate, seed, ...(method === 'masked' && { context }) },
      data: { rows: request.rows.length, examples: examples.length },
      scores: { lastLoss: losses.at(-1)! },
    };
    const files = new Map([
      ...weightFiles(model.folder, await network.readParameters()),
      ['yakugo.json', encodeJson({ ...model.profile, history: [...model.profile.history, entry] })],
    ]);
    return { files, summary: { examples: examples.length, skipped, losses, seconds: watch.seconds() } };
  } finally {
    trainer?.dispose();
    network.dispose();
  }
}
