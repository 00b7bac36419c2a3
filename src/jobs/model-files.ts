import { readConfig } from '../core/model/config.ts';
import { amendJson, type ModelFolder, readFile } from '../core/model/folder.ts';
import { type HostTensors, readSafetensors, writeSafetensors } from '../core/model/safetensors.ts';
import { fromCheckpoint, toCheckpoint } from '../engine/model/parameters.ts';

export function readParameters(folder: ModelFolder): HostTensors {
  return fromCheckpoint(readConfig(folder), readSafetensors(readFile(folder, 'model.safetensors')));
}

/** The files that give a folder these weights. They are float32, since float16 would round small updates away. */
export function weightFiles(folder: ModelFolder, parameters: HostTensors): ModelFolder {
  return new Map([
    ['model.safetensors', writeSafetensors(toCheckpoint(parameters))],
    amendJson(folder, 'config.json', { dtype: 'float32', torch_dtype: undefined }),
  ]);
}
