// What a run keeps, so that it can go on where it stopped.
import { sha256 } from '../../core/digest.ts';
import { UserError } from '../../core/errors.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { unzipPaths, zipFolder, zipPaths } from '../../core/model/zip.ts';
import type { Row } from '../../core/rows/row.ts';
import type { RunStore, TrainData } from '../../core/training/contract.ts';
import { readStored, writeStored } from '../../core/training/stored.ts';
import { batchesOf } from '../../engine/batches.ts';
import type { Model } from '../model.ts';

const IDENTITY_FILE = 'identity.json';
const HASH_DIGITS = 16;
const HASHED_ROWS = 10_000;

/** For a run that need not outlast its process. */
export function memoryStore(): RunStore {
  const files = new Map<string, Uint8Array>();
  return {
    read: async (name) => files.get(name),
    write: async (name, bytes) => void files.set(name, bytes),
    async remove(prefix) {
      for (const name of files.keys()) if (name.startsWith(prefix)) files.delete(name);
    },
  };
}

/** The files of one part of a run. */
export function within(store: RunStore, part: string): RunStore {
  return {
    read: (name) => store.read(`${part}.${name}`),
    write: (name, bytes) => store.write(`${part}.${name}`, bytes),
    remove: (prefix) => store.remove(`${part}.${prefix}`),
  };
}

export async function remembered<Value>(store: RunStore, name: string, make: () => Promise<Value>): Promise<Value> {
  const stored = await readStored<Value>(store, name);
  if (stored !== undefined) return stored;
  const value = await make();
  await writeStored(store, name, value);
  return value;
}

export async function rememberedFolder(store: RunStore, make: () => Promise<ModelFolder>): Promise<ModelFolder> {
  const [name, what] = ['start.zip', "The run's first model"];
  const zip = await store.read(name);
  if (zip) return unzipPaths(what, zip, zipPaths(what, zip));
  const folder = await make();
  const whole = new Blob(zipFolder(folder) as Uint8Array<ArrayBuffer>[]);
  await store.write(name, new Uint8Array(await whole.arrayBuffer()));
  return folder;
}

function hashOf(value: unknown): Promise<string> {
  return sha256(new TextEncoder().encode(JSON.stringify(value)));
}

export async function hashRows(rows: readonly Row[] = []): Promise<string> {
  const parts: string[] = [];
  for (const part of batchesOf(rows, () => 1, HASHED_ROWS)) {
    parts.push(await hashOf(part.map(({ doc, texts }) => [doc, texts])));
  }
  return (await hashOf(parts)).slice(0, HASH_DIGITS);
}

/** Everything that a run's result depends on, each under the name by which a user knows it. */
export async function identityOf(settings: object, data: TrainData, base?: Model): Promise<Record<string, unknown>> {
  const weights = [...(base?.folder ?? [])].filter(([name]) => name.endsWith('.safetensors'));
  return {
    ...settings,
    'training rows': await hashRows(data.rows),
    'development rows': await hashRows(data.dev),
    'general rows': await hashRows(data.general),
    'test rows': await hashRows(data.test),
    model: (await Promise.all(weights.map(([, bytes]) => sha256(bytes)))).sort(),
  };
}

/** Refuses a store that holds another run. */
export async function claim(store: RunStore, identity: Record<string, unknown>): Promise<void> {
  const stored = await remembered(store, IDENTITY_FILE, async () => identity);
  const changed = Object.keys({ ...stored, ...identity }).filter(
    (name) => JSON.stringify(stored[name]) !== JSON.stringify(identity[name]),
  );
  if (changed.length === 0) return;
  throw new UserError(
    `The checkpoint is of another run. These differ: ${changed.join(', ')}. Resume with what the run began with, or start a new one elsewhere.`,
  );
}
