// Measures a model on held-out rows, while it trains and after.
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { scoreCorpus } from '../../core/metrics/score.ts';
import { inputsOf, measuredInputs, pickTexts } from '../../core/mixes.ts';
import type { Direction } from '../../core/model/profile.ts';
import type { Language, Row, Texts } from '../../core/rows/row.ts';
import type { Measure, Sample } from '../../core/training/contract.ts';
import { hasTexts } from '../../core/training/split.ts';
import type { Transformer } from '../../engine/model/transformer.ts';
import { measureLosses, type Pair } from '../../engine/training/loss.ts';
import { comparable } from '../evaluate.ts';
import { idsOf, type Model } from '../model.ts';
import { decodeAll, outputLimit } from '../translate.ts';
import { targetIds } from './examples.ts';

/** Of each input. More would make the checks cost as much as the training. */
const MOST_ROWS = 500;
const SAMPLES = 2;

/** The sentences behind one measure. */
export interface Probe {
  readonly input: readonly Language[];
  readonly items: readonly { readonly sources: Texts; readonly reference: string }[];
}

function spread(rows: readonly Row[]): Row[] {
  const count = Math.min(MOST_ROWS, rows.length);
  return Array.from({ length: count }, (_, i) => rows[Math.floor((i * rows.length) / count)]);
}

export function devProbes(direction: Direction, rows: readonly Row[], target: Language): Probe[] {
  return measuredInputs(direction).map((input) => ({
    input,
    items: spread(rows.filter((row) => hasTexts(row, input))).map(({ texts }) => ({
      sources: pickTexts(texts, input),
      reference: texts[target],
    })),
  }));
}

export function generalProbe(direction: Direction, rows: readonly Row[], target: Language): Probe {
  const items = spread(rows.filter((row) => hasTexts(row, [target]))).flatMap(({ texts }) =>
    inputsOf(direction, texts)
      .slice(0, 1)
      .map((sources) => ({ sources, reference: texts[target] })),
  );
  return { input: [], items };
}

/** Each input as one prompt, as the model was trained. An input that is too long for it gets an empty translation. */
export async function translateWhole(
  model: Model,
  network: Transformer,
  { inputs, target, beam }: { inputs: readonly Texts[]; target: Language; beam: number },
  control: JobControl<CountProgress>,
): Promise<string[]> {
  const searches = inputs
    .map((texts, place) => ({ place, source: idsOf(model.prompt(texts, target)) }))
    .filter(({ source }) => source.length <= model.config.positions)
    .map((search) => ({ ...search, maxTokens: outputLimit(search.source) }));
  const outputs = await decodeAll(network, searches, { ...model.searchSettings(beam), stopLoops: true }, control);
  const texts = inputs.map(() => '');
  searches.forEach(({ place }, i) => (texts[place] = model.tokenizer.target.decode(outputs[i])));
  return texts;
}

export class Watch {
  /** Target tokens in all of the probes. */
  readonly tokens: number;
  private readonly probes: { input: Probe['input']; items: (Probe['items'][number] & Pair)[] }[];

  /** Passes over what the model cannot read. */
  constructor(
    private readonly model: Model,
    probes: readonly Probe[],
    readonly target: Language,
  ) {
    const { profile, config } = model;
    const reads = (sources: Texts): boolean =>
      inputsOf(profile, sources).some((input) => Object.keys(input).length === Object.keys(sources).length);
    this.probes = probes
      .map(({ input, items }) => ({
        input,
        items: items
          .filter(({ sources }) => reads(sources))
          .map((item) => ({
            ...item,
            source: idsOf(model.prompt(item.sources, target)),
            target: targetIds(model, item.reference),
          }))
          .filter((pair) => Math.max(pair.source.length, pair.target.length) <= config.positions),
      }))
      .filter(({ items }) => items.length > 0);
    this.tokens = this.probes.flatMap((probe) => probe.items).reduce((sum, pair) => sum + pair.target.length, 0);
  }

  /** The loss is without smoothing, and the chrF that of greedy search. */
  async look(network: Transformer, signal?: AbortSignal): Promise<{ measures: Measure[]; samples: Sample[] }> {
    const { model, target } = this;
    const [measures, samples]: [Measure[], Sample[]] = [[], []];
    for (const { input, items } of this.probes) {
      const inputs = items.map((item) => item.sources);
      const outputs = await translateWhole(model, network, { inputs, target, beam: 1 }, { signal });
      const references = items.map((item) => item.reference);
      const losses = (await measureLosses(network, items, model.lexicon.first.target)).flatMap((some) => [...some]);
      measures.push({
        input,
        loss: losses.reduce((sum, loss) => sum + loss, 0) / losses.length,
        chrf: scoreCorpus(comparable(outputs), comparable(references), target).chrf,
      });
      if (input.length === 0) continue;
      samples.push(
        ...outputs.slice(0, SAMPLES).map((output, i) => ({ sources: inputs[i], reference: references[i], output })),
      );
    }
    return { measures, samples };
  }
}
