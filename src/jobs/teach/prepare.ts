// What `guarded` needs to know of a base model, for one source language. It depends on no term, so it is made once.
import { fill, type Frame } from '../../core/carriers/frames.ts';
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { Random } from '../../core/random.ts';
import type { Language } from '../../core/rows/row.ts';
import type { Ids } from '../../engine/model/transformer.ts';
import { type GuardStates, readGuardStates } from '../../engine/training/guard.ts';
import { idsOf, type Model } from '../model.ts';
import { pacer } from '../pacing.ts';
import { decodeAll, outputLimit } from '../translate.ts';
import { type Carrier, findCarriers, findProbes, type Probe, type TranslateTexts } from './carriers.ts';
import { inventWord } from './frames.ts';

export interface Preparation {
  readonly probes: readonly Probe[];
  readonly carriers: readonly Carrier[];
  readonly guard: GuardStates;
}

/** Raised whenever the same model and frames would give another result. */
export const RECIPE = 1;
/** Translating probes, carriers and guard sentences, and reading the guard's states. */
const STEPS = 4;

interface Probing {
  readonly encode: (text: string) => Ids;
  readonly decode: (sources: readonly Ids[]) => Promise<Ids[]>;
  readonly translate: TranslateTexts;
  readonly usable: readonly Frame[];
  readonly probes: readonly Probe[];
}

/** The first step, which is all that finding a term's source needs. */
export async function probe(
  model: Model,
  source: Language,
  target: Language,
  frames: readonly Frame[],
  signal?: AbortSignal,
): Promise<Probing> {
  const encode = (text: string): Ids => idsOf(model.prompt({ [source]: text }, target));
  const decode = (sources: readonly Ids[]): Promise<Ids[]> =>
    decodeAll(
      model.network,
      sources.map((ids) => ({ source: ids, maxTokens: outputLimit(ids) })),
      model.searchSettings(1),
      { signal },
    );
  const translate = async (texts: readonly string[]): Promise<string[]> =>
    (await decode(texts.map(encode))).map((ids) => model.tokenizer.target.decode(ids));

  const usable = frames.filter(
    (frame) => frame.use !== 'report' && 2 * encode(fill(frame, frame.filler)).length <= model.config.positions,
  );
  const probes = await findProbes(usable, target, translate, (word) => model.tokenizer.source.encode(word).length);
  return { encode, decode, translate, usable, probes };
}

export async function prepare(
  model: Model,
  source: Language,
  target: Language,
  frames: readonly Frame[],
  { signal, onProgress }: JobControl<CountProgress>,
): Promise<Preparation> {
  const random = new Random(RECIPE);
  const { encode, decode, translate, usable, probes } = await probe(model, source, target, frames, signal);
  onProgress?.({ done: 1, total: STEPS });
  const carriers = await findCarriers(usable, probes, target, translate, random);
  onProgress?.({ done: 2, total: STEPS });
  // An unknown word is where a new piece tempts the model most.
  const texts = new Set(
    usable.flatMap((frame) => [fill(frame, frame.filler), fill(frame, inventWord(usable, frame, random))]),
  );
  const sources = Array.from(texts, encode);
  const pairs = (await decode(sources)).map((ids, i) => ({ source: sources[i], target: ids }));
  onProgress?.({ done: 3, total: STEPS });
  const guard = await readGuardStates(model.network, pairs, model.lexicon.first.target, pacer(signal));
  onProgress?.({ done: STEPS, total: STEPS });
  return { probes, carriers, guard };
}
