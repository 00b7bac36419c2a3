import type { CountProgress, JobControl, TranslateRequest, Translation } from '../core/contract.ts';
import { sourcesOf } from '../core/tokenizer/prompt.ts';
import { batchesOf } from '../engine/batches.ts';
import type { Ids, Transformer } from '../engine/model/transformer.ts';
import { search, type SearchInput, type SearchSettings } from '../engine/search/search.ts';
import { idsOf, type Model } from './model.ts';
import { pacer } from './pacing.ts';

/** Source tokens times beams in one batch: enough rows to fill the matrix products, and a cache of tens of megabytes. */
const BATCH_TOKENS = 3072;

/** No translation is this much longer than its source, so an output that gets here is a loop. */
export function outputLimit(source: Ids): number {
  return 24 + 4 * source.length;
}

/** The best output for each input. Inputs of like length share a batch, since they end at about the same step. */
export async function decodeAll(
  network: Transformer,
  inputs: readonly SearchInput[],
  settings: SearchSettings,
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<Ids[]> {
  const lengthOf = (i: number): number => inputs[i].source.length;
  const order = [...inputs.keys()].sort((a, b) => lengthOf(b) - lengthOf(a));
  const outputs = inputs.map((): Ids => []);
  const pause = pacer(signal);
  let done = 0;
  for (const batch of batchesOf(order, (i) => lengthOf(i) * settings.beam, BATCH_TOKENS)) {
    const found = await search(
      network,
      batch.map((i) => inputs[i]),
      { ...settings, pause },
    );
    batch.forEach((i, place) => (outputs[i] = found[place][0].ids));
    onProgress?.({ done: (done += batch.length), total: inputs.length });
  }
  return outputs;
}

/** An input with no text in a language that the model reads gets an empty translation. */
export async function translate(
  model: Model,
  { inputs, target, beam = model.generation.beam, raw }: TranslateRequest,
  control?: JobControl<CountProgress>,
): Promise<Translation[]> {
  const language = model.targetLanguage(target);
  const filled = [...inputs.keys()].filter((i) => sourcesOf(model.profile, inputs[i]).length > 0);
  const searches = filled.map((i) => {
    const source = idsOf(model.prompt(inputs[i], language));
    model.checkLength(source, inputs.length > 1 ? `Input ${i + 1}` : 'The input');
    return { source, maxTokens: raw ? undefined : outputLimit(source) };
  });
  const outputs = await decodeAll(model.network, searches, { ...model.generation, beam }, control);
  const translations = inputs.map(() => ({ text: '' }));
  filled.forEach((i, place) => (translations[i] = { text: model.tokenizer.target.decode(outputs[place]) }));
  return translations;
}
