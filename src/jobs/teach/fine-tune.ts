// The two methods of Goto et al.: the model is trained on the user's pairs, on every target token (`plain`) or on
// the marked ones and the n after them (`masked`).
import type { JobControl } from '../../core/contract.ts';
import { inputsOf, pickTexts } from '../../core/mixes.ts';
import { Random } from '../../core/random.ts';
import { spansOf } from '../../core/rows/spans.ts';
import type { TeachProgress, TeachRequest, TeachSummary } from '../../core/terms/contract.ts';
import { maskTarget } from '../../core/tokenizer/mask.ts';
import { batchesOf } from '../../engine/batches.ts';
import type { Example } from '../../engine/training/loss.ts';
import { chooseWeights } from '../../engine/training/trained-weights.ts';
import { Trainer } from '../../engine/training/trainer.ts';
import { idsOf, type Model } from '../model.ts';
import { changeFiles, weightFiles } from '../model-files.ts';
import { pacer, stopwatch } from '../pacing.ts';
import { nothingToLearn, type Trained } from './trained.ts';
import { withUnknownCharacters } from './unknown-characters.ts';

/** The paper's epochs, best n, dropout and smoothing. It states no learning rate or batch size. */
export const DEFAULTS = { context: 1, epochs: 10, learningRate: 3e-4, seed: 1 };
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
  if (examples.length === 0) throw nothingToLearn(skipped, sources, language);
  return { examples, skipped };
}

async function run(
  model: Model,
  newPieces: number,
  request: TeachRequest,
  { signal, onProgress }: JobControl<TeachProgress>,
): Promise<Trained> {
  const { method, context = DEFAULTS.context, epochs = DEFAULTS.epochs } = request;
  const { learningRate = DEFAULTS.learningRate, seed = DEFAULTS.seed } = request;
  const { examples, skipped } = makeExamples(model, request);
  const random = new Random(seed);
  const batchSize = Math.min(BATCH_EXAMPLES, Math.ceil(examples.length / FEWEST_BATCHES));
  const total = epochs * Math.ceil(examples.length / batchSize);
  const pause = pacer(signal);
  const losses: number[] = [];
  const { trained, whole } = chooseWeights(model.config, newPieces);
  const network = model.createNetwork();
  let trainer: Trainer | undefined;
  try {
    trainer = new Trainer(network, { ...REGULARISATION, seed, trained });
    const watch = stopwatch();
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const batch of batchesOf(random.shuffle(examples), () => 1, batchSize)) {
        await pause();
        const loss = await trainer.step(batch, learningRate);
        const done = losses.push(loss);
        onProgress?.({ stage: 'training', done, total, loss, secondsLeft: watch.secondsLeft(done, total) });
      }
    }
    const parameters = await network.readParameters((name) => trained.has(name));
    return {
      files: (whole ? weightFiles : changeFiles)(model.folder, parameters),
      settings: {
        epochs,
        learningRate,
        weights: whole ? 'all' : 'top decoder layers',
        ...(method === 'masked' && { context }),
      },
      summary: { examples: examples.length, skipped, losses },
    };
  } finally {
    trainer?.dispose();
    network.dispose();
  }
}

export async function fineTune(
  model: Model,
  request: TeachRequest,
  control: JobControl<TeachProgress> = {},
): Promise<Trained> {
  model.makeRoom();
  const { folder, added } = withUnknownCharacters(model, request, request.context ?? DEFAULTS.context);
  if (added === 0) return run(model, 0, request, control);
  const trained = await model.withFiles(folder, (extended) => run(extended, added, request, control));
  return { ...trained, files: new Map([...folder, ...trained.files]) };
}
