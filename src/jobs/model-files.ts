import { readConfig } from '../core/model/config.ts';
import { amendJson, CHANGES_FILE, type ModelFolder, readFile } from '../core/model/folder.ts';
import { type HostTensor, type HostTensors, readSafetensors, writeSafetensors } from '../core/model/safetensors.ts';
import { fromCheckpoint, toCheckpoint } from '../engine/model/parameters.ts';

/** A change named `model.shared.weight[59999:]` holds the rows from that one on, so new pieces cost only their own. */
const TAIL = /\[(\d+):\]$/;

function readChanges(folder: ModelFolder): HostTensors {
  return folder.has(CHANGES_FILE) ? readSafetensors(readFile(folder, CHANGES_FILE)) : new Map();
}

function asChange(name: string, tensor: HostTensor, base?: HostTensor): [string, HostTensor] {
  const { shape, values } = tensor;
  const [rows, width] = shape;
  if (!base || shape.length !== 2 || base.shape[1] !== width) return [name, tensor];
  let same = 0;
  while (same < values.length && values[same] === base.values[same]) same++;
  const first = Math.floor(same / width);
  if (first === 0) return [name, tensor];
  return [`${name}[${first}:]`, { shape: [rows - first, width], values: values.subarray(first * width) }];
}

function applyChange(key: string, change: HostTensor, checkpoint: HostTensors): [string, HostTensor] {
  const [name, first] = key.split(TAIL);
  if (!first || !checkpoint.has(name)) return [key, change];
  const [rows, width] = change.shape;
  const kept = checkpoint.get(name)!.values.subarray(0, Number(first) * width);
  const values = new Float32Array(kept.length + change.values.length);
  values.set(kept);
  values.set(change.values, kept.length);
  return [name, { shape: [kept.length / width + rows, width], values }];
}

/** The values may be the folder's own bytes, so they must not be written to. */
export function readParameters(folder: ModelFolder): HostTensors {
  const checkpoint = readSafetensors(readFile(folder, 'model.safetensors'));
  const changed = Array.from(readChanges(folder), ([key, change]) => applyChange(key, change, checkpoint));
  return fromCheckpoint(readConfig(folder), new Map([...checkpoint, ...changed]));
}

/** The files that give a folder these weights. They are float32, since float16 would round small updates away. */
export function weightFiles(folder: ModelFolder, parameters: HostTensors): ModelFolder {
  const files = new Map([
    ['model.safetensors', writeSafetensors(toCheckpoint(parameters))],
    amendJson(folder, 'config.json', { dtype: 'float32', torch_dtype: undefined }),
  ]);
  // A version cannot drop a file that it inherits, so it gets one with no tensors.
  return folder.has(CHANGES_FILE) ? files.set(CHANGES_FILE, writeSafetensors(new Map())) : files;
}

/** The one small file that gives a folder these few weights, named as the engine names them, and keeps the rest. */
export function changeFiles(folder: ModelFolder, parameters: HostTensors): ModelFolder {
  const changed = toCheckpoint(parameters);
  const base = readSafetensors(readFile(folder, 'model.safetensors'), (name) => changed.has(name));
  const changes = new Map([
    ...[...readChanges(folder)].filter(([key]) => !changed.has(key.replace(TAIL, ''))),
    ...Array.from(changed, ([name, tensor]) => asChange(name, tensor, base.get(name))),
  ]);
  return new Map([[CHANGES_FILE, writeSafetensors(changes)]]);
}

/** The same model with all of its weights in model.safetensors, where other tools look for them. */
export function mergeChanges(folder: ModelFolder): ModelFolder {
  const whole = readChanges(folder).size > 0 ? weightFiles(folder, readParameters(folder)) : [];
  return new Map([...folder, ...whole].filter(([name]) => name !== CHANGES_FILE));
}
