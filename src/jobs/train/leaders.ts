// The weights of a run's best checks.
import { UserError } from '../../core/errors.ts';
import { type HostTensors, readSafetensors, writeSafetensors } from '../../core/model/safetensors.ts';
import type { Check, Regimen, RunStore } from '../../core/training/contract.ts';
import type { Standing } from './checkpoint.ts';

export const LEADERS: Readonly<Record<Regimen['keep'], number>> = { best: 1, average: 3, last: 1 };

function fileOf({ step }: Standing): string {
  return `step-${step}.safetensors`;
}

/** Undefined without development rows. */
export function standingOf({ step, measures }: Check): Standing | undefined {
  const own = measures.filter(({ input }) => input.length > 0);
  const mean = (name: 'chrf' | 'loss'): number => own.reduce((sum, measure) => sum + measure[name], 0) / own.length;
  return own.length > 0 ? { step, chrf: mean('chrf'), loss: mean('loss') } : undefined;
}

/** By chrF, which goes on rising well after the loss has turned. */
export function bestFirst(a: Standing, b: Standing): number {
  return b.chrf - a.chrf || a.loss - b.loss;
}

export function storeLeader(store: RunStore, leader: Standing, weights: HostTensors): Promise<void> {
  return store.write(fileOf(leader), writeSafetensors(weights));
}

export function dropLeader(store: RunStore, leader: Standing): Promise<void> {
  return store.remove(fileOf(leader));
}

export async function meanWeights(store: RunStore, leaders: readonly Standing[]): Promise<HostTensors> {
  const means = new Map<string, { shape: readonly number[]; values: Float32Array }>();
  for (const leader of leaders) {
    const bytes = await store.read(fileOf(leader));
    if (!bytes) throw new UserError(`The checkpoint has lost its ${fileOf(leader)}. Start the run again.`);
    for (const [name, { shape, values }] of readSafetensors(bytes)) {
      if (!means.has(name)) means.set(name, { shape, values: new Float32Array(values.length) });
      const mean = means.get(name)!.values;
      for (let i = 0; i < values.length; i++) mean[i] += values[i] / leaders.length;
    }
  }
  return means;
}
