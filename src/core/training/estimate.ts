// What a run will cost, roughly, before a vocabulary exists to count its tokens.
import { type Census, workloadOf } from './census.ts';
import { type Base, missingSources, type Plan, planFiller } from './plan.ts';
import { configOf, SIZES } from './sizes.ts';
import type { ExperimentPlan } from './systems.ts';

export interface Estimate {
  readonly parameters: number;
  readonly examples: number;
  readonly epochs: number;
  readonly seconds: number;
  readonly bytes: number;
}

/** The share of a plain matrix product's speed that a whole run reaches, checks included. */
const EFFICIENCY = 0.5;

/** From the operations in the matrix products, and `gflops`, the device's speed at those. */
export function estimate(census: Census, plan: Plan, gflops: number, base?: Base): Estimate {
  const { regimen, size } = plan;
  const work = workloadOf(census, plan, plan.target);
  // A small corpus fills only part of a vocabulary.
  const vocabulary = Math.min(plan.vocabulary, 400 + Math.sqrt(work.sourceTokens) * 15);
  const { width, encoder, decoder, targetVocabulary } = size ? configOf(SIZES[size], vocabulary) : base!.config;
  const reading = encoder.layers * width * (4 * width + 2 * encoder.feedForward) + decoder.layers * 2 * width ** 2;
  const writing = decoder.layers * width * (6 * width + 2 * decoder.feedForward);
  const embedding = (targetVocabulary + plan.added.length * vocabulary) * width;
  const parameters = reading + writing + embedding;
  const muon = regimen.optimizer === 'muon' ? 20 * width * (reading + writing) : 0;
  const operations =
    6 * (reading * work.sourceTokens + (writing + embedding) * work.targetTokens) +
    (muon * work.targetTokens) / regimen.batchTokens;
  const epochSeconds = operations / (gflops * 1e9 * EFFICIENCY);
  const fillers = missingSources(census, plan).map((missing) =>
    estimate(census, planFiller(census, plan, missing), gflops),
  );
  const filling = fillers.reduce((sum, filler) => sum + filler.seconds, 0);
  const seconds = regimen.minutes ? 60 * regimen.minutes : regimen.epochs! * epochSeconds + filling;
  // Weights, gradients and two moments, and a checkpoint's two copies of all but the gradients; then activations.
  const bytes =
    40 * parameters + Math.min(5e8, 200 * regimen.batchTokens * width * (encoder.layers + decoder.layers)) + 2e8;
  return { parameters, examples: work.examples, epochs: (seconds - filling) / epochSeconds, seconds, bytes };
}

export function estimateExperiment(
  { systems, corpora }: ExperimentPlan,
  gflops: number,
  base?: Base,
): Pick<Estimate, 'seconds' | 'bytes'> {
  const costs = systems.map(({ system, plan }) => estimate(corpora[system.corpus], plan, gflops, base));
  return {
    seconds: costs.reduce((sum, cost) => sum + cost.seconds, 0),
    bytes: Math.max(...costs.map((cost) => cost.bytes)),
  };
}
