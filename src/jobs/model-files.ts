import { readConfig } from '../core/model/config.ts';
import { amendJson, CHANGES_FILE, type ModelFolder, readFile } from '../core/model/folder.ts';
import { type HostTensors, readSafetensors, writeSafetensors } from '../core/model/safetensors.ts';
import { fromCheckpoint, toCheckpoint } from '../engine/model/parameters.ts';

function readChanges(folder: ModelFolder): HostTensors {
  return folder.has(CHANGES_FILE) ? readSafetensors(readFile(folder, CHANGES_FILE)) : new Map();
}

export function readParameters(folder: ModelFolder): HostTensors {
  const checkpoint = readSafetensors(readFile(folder, 'model.safetensors'));
  return fromCheckpoint(readConfig(folder), new Map([...checkpoint, ...readChanges(folder)]));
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
export function changeFiles(folder: ModelFolder, changed: HostTensors): ModelFolder {
  return new Map([[CHANGES_FILE, writeSafetensors(new Map([...readChanges(folder), ...toCheckpoint(changed)]))]]);
}

/** The same model with all of its weights in model.safetensors, where other tools look for them. */
export function mergeChanges(folder: ModelFolder): ModelFolder {
  const whole = readChanges(folder).size > 0 ? weightFiles(folder, readParameters(folder)) : [];
  return new Map([...folder, ...whole].filter(([name]) => name !== CHANGES_FILE));
}
