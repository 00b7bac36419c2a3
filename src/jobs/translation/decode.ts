// From prompts to hypotheses, in batches.
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { batchesOf } from '../../engine/batches.ts';
import type { Ids, Transformer } from '../../engine/model/transformer.ts';
import type { Finished } from '../../engine/search/beam.ts';
import { search, type SearchInput, type SearchSettings, unspent } from '../../engine/search/search.ts';
import { pacer } from '../pacing.ts';

/** Source tokens times beams in one batch: enough rows to fill the matrix products, and a cache of tens of megabytes. */
export const BATCH_TOKENS = 3072;

const TERM_BONUSES = [2, 4, 7];

/** No translation is this much longer than its source, so an output that gets here is a loop. */
export function outputLimit(source: Ids): number {
  return 24 + 4 * source.length;
}

/** Inputs of like length share a batch, since they end at about the same step. */
async function searchAll(
  network: Transformer,
  inputs: readonly SearchInput[],
  settings: SearchSettings,
  { signal, onProgress }: JobControl<CountProgress>,
): Promise<Finished[][]> {
  const lengthOf = (i: number): number => inputs[i].source.length;
  const order = [...inputs.keys()].sort((a, b) => lengthOf(b) - lengthOf(a));
  const outputs = inputs.map((): Finished[] => []);
  const pause = pacer(signal);
  let done = 0;
  for (const batch of batchesOf(order, (i) => lengthOf(i) * settings.beam, BATCH_TOKENS)) {
    const found = await search(
      network,
      batch.map((i) => inputs[i]),
      { ...settings, pause },
    );
    batch.forEach((i, place) => (outputs[i] = found[place]));
    onProgress?.({ done: (done += batch.length), total: inputs.length });
  }
  return outputs;
}

/** The best output for each input. */
export async function decodeAll(
  network: Transformer,
  inputs: readonly SearchInput[],
  settings: SearchSettings,
  control: JobControl<CountProgress> = {},
): Promise<Ids[]> {
  return (await searchAll(network, inputs, settings, control)).map(([best]) => best.ids);
}

/** Each input's hypotheses. One whose best leaves out a term is decoded again, with a rising bonus on what is missing. */
export async function decodeWithTerms(
  network: Transformer,
  inputs: readonly SearchInput[],
  settings: SearchSettings,
  signal?: AbortSignal,
): Promise<Finished[][]> {
  const outputs = await searchAll(network, inputs, settings, { signal });
  const missing = (i: number, [best]: readonly Finished[]): number => unspent(inputs[i].quota ?? [], best.ids).length;
  for (const bonus of TERM_BONUSES) {
    const lacking = [...inputs.keys()].filter((i) => missing(i, outputs[i]) > 0);
    const retried = await searchAll(
      network,
      lacking.map((i) => ({ ...inputs[i], bonus })),
      settings,
      { signal },
    );
    lacking.forEach((i, place) => {
      if (missing(i, retried[place]) < missing(i, outputs[i])) outputs[i] = retried[place];
    });
  }
  return outputs;
}
