// What a run will cost, roughly, before a vocabulary exists to count its tokens.
import type { ModelConfig } from '../model/config.ts';
import { type Census, type Workload, workloadOf } from './census.ts';
import type { SizeName } from './contract.ts';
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

/** The share of a run's time that goes to its steps, and not to checks and checkpoints. */
const IN_STEPS = 0.8;

/** The weights that each source token meets, those that each target token does, and the embedding's. */
function weightsOf({
  width,
  encoder,
  decoder,
  targetVocabulary,
}: ModelConfig): Record<'reading' | 'writing' | 'embedding', number> {
  return {
    reading: encoder.layers * width * (4 * width + 2 * encoder.feedForward) + decoder.layers * 2 * width ** 2,
    writing: decoder.layers * width * (6 * width + 2 * decoder.feedForward),
    embedding: targetVocabulary * width,
  };
}

/** In the matrix products, forward and backward. */
export function operationsOf(config: ModelConfig, work: Omit<Workload, 'examples'>): number {
  const { reading, writing, embedding } = weightsOf(config);
  return 6 * (reading * work.sourceTokens + (writing + embedding) * work.targetTokens);
}

export function widthOf(size: SizeName | undefined, base?: Base): number {
  return size ? SIZES[size].width : base!.config.width;
}

/** `gflops` is the device's speed in training steps of this width. */
export function estimate(census: Census, plan: Plan, gflops: number, base?: Base): Estimate {
  const { regimen, size } = plan;
  const work = workloadOf(census, plan, plan.target);
  // A small corpus fills only part of a vocabulary.
  const vocabulary = Math.min(plan.vocabulary, 400 + Math.sqrt(work.sourceTokens) * 15);
  const config = size
    ? configOf(SIZES[size], vocabulary)
    : { ...base!.config, targetVocabulary: base!.config.targetVocabulary + plan.added.length * vocabulary };
  const { width, encoder, decoder } = config;
  const { reading, writing, embedding } = weightsOf(config);
  const parameters = reading + writing + embedding;
  // Four rounds of three products with each matrix's shorter side.
  const muon = regimen.optimizer === 'muon' ? 20 * width * (reading + writing) : 0;
  const operations = operationsOf(config, work) + (muon * work.targetTokens) / regimen.batchTokens;
  const epochSeconds = operations / (gflops * 1e9 * IN_STEPS);
  const fillers = missingSources(census, plan).map((missing) =>
    estimate(census, planFiller(census, plan, missing), gflops),
  );
  const filling = fillers.reduce((sum, filler) => sum + filler.seconds, 0);
  const seconds = regimen.minutes ? 60 * regimen.minutes : regimen.epochs! * epochSeconds + filling;
  // Weights, gradients and two moments, and a checkpoint's two copies of all but the gradients; then activations.
  const perToken = 100 * width * (encoder.layers + decoder.layers);
  const part = regimen.partTokens ? perToken * regimen.partTokens : 5e8;
  const bytes = 40 * parameters + Math.min(part, 2 * regimen.batchTokens * perToken) + 2e8;
  return { parameters, examples: work.examples, epochs: (seconds - filling) / epochSeconds, seconds, bytes };
}

/** Of each system. */
export function estimateSystems({ systems, corpora }: ExperimentPlan, gflops: number, base?: Base): Estimate[] {
  return systems.map(({ system, plan }) => estimate(corpora[system.corpus], plan, gflops, base));
}

export function estimateExperiment(
  plan: ExperimentPlan,
  gflops: number,
  base?: Base,
): Pick<Estimate, 'seconds' | 'bytes'> {
  const costs = estimateSystems(plan, gflops, base);
  return {
    seconds: costs.reduce((sum, cost) => sum + cost.seconds, 0),
    bytes: Math.max(...costs.map((cost) => cost.bytes)),
  };
}
