import type { CountProgress, JobControl, TranslateRequest, Translation } from '../core/contract.ts';
import { sourcesOf } from '../core/tokenizer/prompt.ts';
import { batchesOf } from '../engine/batches.ts';
import type { Ids, Transformer } from '../engine/model/transformer.ts';
import { search, type SearchInput, type SearchSettings, unspent } from '../engine/search/search.ts';
import { idsOf, type Model } from './model.ts';
import { pacer } from './pacing.ts';

/** Source tokens times beams in one batch: enough rows to fill the matrix products, and a cache of tens of megabytes. */
const BATCH_TOKENS = 3072;

const TERM_BONUSES = [2, 4, 7];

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

/** Decodes again, with a rising bonus on the missing pieces, the inputs whose outputs left out a term. */
async function insist(
  model: Model,
  inputs: readonly SearchInput[],
  outputs: Ids[],
  settings: SearchSettings,
  signal?: AbortSignal,
): Promise<void> {
  const missing = (i: number, ids: Ids): number => unspent(inputs[i].quota ?? [], ids).length;
  for (const bonus of TERM_BONUSES) {
    const lacking = [...inputs.keys()].filter((i) => missing(i, outputs[i]) > 0);
    const retried = await decodeAll(
      model.network,
      lacking.map((i) => ({ ...inputs[i], bonus })),
      settings,
      { signal },
    );
    lacking.forEach((i, place) => {
      if (missing(i, retried[place]) < missing(i, outputs[i])) outputs[i] = retried[place];
    });
  }
}

/** An input with no text in a language that the model reads gets an empty translation. */
export async function translate(
  opened: Model,
  { inputs, target, beam, raw }: TranslateRequest,
  control?: JobControl<CountProgress>,
): Promise<Translation[]> {
  const model = raw ? opened.exported : opened;
  const { lexicon } = model;
  const language = model.targetLanguage(target);
  const filled = [...inputs.keys()].filter((i) => sourcesOf(model.profile, inputs[i]).length > 0);
  const searches = filled.map((i) => {
    const prompt = model.prompt(inputs[i], language, lexicon);
    model.checkLength(prompt, inputs.length > 1 ? `Input ${i + 1}` : 'The input');
    const [source, terms] = [idsOf(prompt), lexicon.termsIn(prompt)];
    return {
      source,
      terms,
      quota: terms.map((term) => lexicon.idOf(term)),
      maxTokens: raw ? undefined : outputLimit(source),
    };
  });
  const settings = model.searchSettings(beam);
  const outputs = await decodeAll(model.network, searches, settings, control);
  await insist(model, searches, outputs, settings, control?.signal);
  const translations = inputs.map((): Translation => ({ text: '', terms: [] }));
  filled.forEach((i, place) => (translations[i] = lexicon.decode(outputs[place], searches[place].terms)));
  return translations;
}
