// Makes each preparation once, and keeps it in the host's cache.
import type { Frame, SlotKind } from '../../core/carriers/frames.ts';
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { sha256 } from '../../core/digest.ts';
import { encodeJson } from '../../core/model/folder.ts';
import { readSafetensors, writeSafetensors } from '../../core/model/safetensors.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import type { Direction } from '../../core/terms/contract.ts';
import type { Cache } from '../cache.ts';
import type { Model } from '../model.ts';
import { readParameters } from '../model-files.ts';
import type { Probe } from './carriers.ts';
import { framesFor } from './frames.ts';
import { type Preparation, prepare, probe, RECIPE } from './prepare.ts';

const fingerprints = new WeakMap<Model, Promise<string[]>>();

/** One at a time, since each digest copies its input. */
async function hashWeights(model: Model): Promise<string[]> {
  const hashes: string[] = [];
  for (const { values } of readParameters(model.folder).values()) hashes.push(await sha256(values));
  return hashes;
}

/** By the values of the base weights, so that a model is the same in float16 and float32, and with any terms. */
function fingerprint(model: Model): Promise<string[]> {
  if (!fingerprints.has(model)) fingerprints.set(model, hashWeights(model));
  return fingerprints.get(model)!;
}

async function keyOf(model: Model, source: Language, target: Language, frames: readonly Frame[]): Promise<string> {
  return `preparation-${await sha256(encodeJson([RECIPE, source, target, model.profile.mix, await fingerprint(model), frames]))}`;
}

export class Preparations {
  /** Those being made, and how far each has come. */
  private readonly making = new Map<string, { progress?: CountProgress }>();
  private readonly probed = new Map<string, readonly Probe[]>();

  constructor(private readonly cache: Cache) {}

  /** `rows` lend their sentences to a source language that has no built-in ones. */
  async get(
    model: Model,
    sources: readonly Language[],
    target: Language,
    rows: readonly Row[],
    { signal, onProgress }: JobControl<CountProgress> = {},
  ): Promise<Map<Language, Preparation>> {
    const found = new Map<Language, Preparation>();
    for (const source of sources) {
      const report = ({ done, total }: CountProgress): void =>
        onProgress?.({ done: found.size + done / total, total: sources.length });
      found.set(source, await this.one(model, source, target, rows, { signal, onProgress: report }));
    }
    return found;
  }

  /** A preparation's probes of some kinds, without waiting for the rest of it. */
  async probes(
    model: Model,
    { source, target, kinds }: { source: Language; target: Language; kinds: readonly SlotKind[] },
    rows: readonly Row[],
    signal?: AbortSignal,
  ): Promise<readonly Probe[]> {
    const frames = framesFor(model, source, rows);
    const key = await keyOf(model, source, target, frames);
    const wanted = frames.filter(({ kind }) => kinds.includes(kind));
    const name = [key, ...kinds].join();
    if (!this.probed.has(name)) {
      const { probes } = (await this.load(key)) ?? (await probe(model, source, target, wanted, signal));
      this.probed.set(name, probes);
    }
    return this.probed.get(name)!.filter(({ kind }) => kinds.includes(kind));
  }

  /** For the sources that the rows have. */
  async ahead(
    model: Model,
    request: Direction & { rows: readonly Row[] },
    control?: JobControl<CountProgress>,
  ): Promise<void> {
    const { rows, sources = model.profile.sources } = request;
    const present = sources.filter((language) => rows.some((row) => row.texts[language]?.trim()));
    await this.get(model, present, model.targetLanguage(request.target), rows, control);
  }

  private async one(
    model: Model,
    source: Language,
    target: Language,
    rows: readonly Row[],
    control: JobControl<CountProgress>,
  ): Promise<Preparation> {
    const frames = framesFor(model, source, rows);
    const key = await keyOf(model, source, target, frames);
    // Another job is at it. If that one is cancelled, this one starts over.
    while (this.making.has(key)) {
      const { progress } = this.making.get(key)!;
      if (progress) control.onProgress?.(progress);
      await new Promise((resolve) => setTimeout(resolve, 200));
      control.signal?.throwIfAborted();
    }
    const state: { progress?: CountProgress } = {};
    this.making.set(key, state);
    try {
      const onProgress = (progress: CountProgress): void => control.onProgress?.((state.progress = progress));
      return (
        (await this.load(key)) ??
        (await this.store(key, await prepare(model, source, target, frames, { ...control, onProgress })))
      );
    } finally {
      this.making.delete(key);
    }
  }

  private async load(key: string): Promise<Preparation | undefined> {
    const [texts, numbers] = await Promise.all([this.cache.read(`${key}.json`), this.cache.read(`${key}.safetensors`)]);
    if (!texts || !numbers) return undefined;
    const tensors = readSafetensors(numbers);
    const guard = { states: tensors.get('states')!.values, logTotals: tensors.get('logTotals')!.values };
    return { ...(JSON.parse(new TextDecoder().decode(texts)) as Omit<Preparation, 'guard'>), guard };
  }

  private async store(key: string, preparation: Preparation): Promise<Preparation> {
    const { guard, ...texts } = preparation;
    const tensors = Object.entries({ ...guard }).map(
      ([name, values]) => [name, { shape: [values.length], values }] as const,
    );
    await this.cache.write(`${key}.safetensors`, writeSafetensors(new Map(tensors)));
    await this.cache.write(`${key}.json`, encodeJson(texts));
    return preparation;
  }
}
