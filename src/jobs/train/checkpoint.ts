// A checkpoint is one safetensors file, so that its weights, moments and place in the data always belong together.
import * as v from 'valibot';
import { parseJson } from '../../core/model/folder.ts';
import {
  type HostTensors,
  listSafetensors,
  packSafetensors,
  readSafetensors,
  storedFloats,
} from '../../core/model/safetensors.ts';
import type { Check, RunStore, Sample } from '../../core/training/contract.ts';
import type { OptimizerState } from '../../engine/ops.ts';
import { diverged } from '../../engine/training/trainer.ts';

export const CHECKPOINT_FILE = 'checkpoint.safetensors';
const PLACE = 'place';
const MOMENT = 'optimizer/';

/** A check's means over the development inputs. */
export interface Standing {
  readonly step: number;
  readonly chrf: number;
  readonly loss: number;
}

/** Where a run stands. */
export interface Place {
  step: number;
  epoch: number;
  /** Examples of this epoch that are done. */
  position: number;
  /** Target tokens trained on. */
  tokens: number;
  seconds: number;
  /** Without the checks. */
  trainingSeconds: number;
  readonly losses: number[];
  readonly checks: Check[];
  samples: readonly Sample[];
  lastCheck: { readonly step: number; readonly share: number; readonly tokens: number };
  /** The checks whose weights are stored, best first. */
  leaders: readonly Standing[];
  lowestLoss?: number;
  /** Checks in a row without a gain. */
  idle: number;
}

export interface Checkpoint {
  readonly place: Place;
  /** Those that are trained. */
  readonly weights: HostTensors;
  readonly optimizer: OptimizerState;
}

export function firstPlace(checks: readonly Check[]): Place {
  const lastCheck = { step: 0, share: 0, tokens: 0 };
  const counts = { step: 0, epoch: 0, position: 0, tokens: 0, seconds: 0, trainingSeconds: 0, idle: 0 };
  return { ...counts, losses: [], checks: [...checks], samples: [], lastCheck, leaders: [] };
}

/** A step can ruin the weights while its own loss, taken before it, is still a number. */
export function checkFinite(weights: HostTensors): HostTensors {
  for (const { values } of weights.values()) {
    for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) throw diverged();
  }
  return weights;
}

export function writeCheckpoint(store: RunStore, { place, weights, optimizer }: Checkpoint): Promise<void> {
  const moments = Array.from(
    optimizer.moments,
    ([name, values]) => [MOMENT + name, { shape: [values.length], values }] as const,
  );
  const json = new TextEncoder().encode(JSON.stringify(place));
  const tensors = new Map([
    ...storedFloats(checkFinite(new Map([...weights, ...moments]))),
    [PLACE, { dtype: 'U8', shape: [json.length], bytes: () => json }],
  ]);
  return store.write(CHECKPOINT_FILE, packSafetensors(tensors));
}

export async function readCheckpoint(store: RunStore): Promise<Checkpoint | undefined> {
  const bytes = await store.read(CHECKPOINT_FILE);
  if (!bytes) return undefined;
  const json = listSafetensors(bytes).get(PLACE)?.bytes() ?? new Uint8Array();
  const place = parseJson(json, v.unknown(), 'The checkpoint') as Place;
  const moments = Array.from(
    readSafetensors(bytes, (name) => name.startsWith(MOMENT)),
    ([name, { values }]) => [name.slice(MOMENT.length), values] as const,
  );
  const weights = readSafetensors(bytes, (name) => !name.startsWith(MOMENT));
  return { place, weights, optimizer: { steps: place.step, moments: new Map(moments) } };
}
