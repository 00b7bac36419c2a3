import { amendJson, type ModelFolder } from '../core/model/folder.ts';
import { type HostTensors, writeSafetensors } from '../core/model/safetensors.ts';
import { toCheckpoint } from '../engine/model/parameters.ts';

/** The files that give a folder these weights. They are float32, since float16 would round small updates away. */
export function weightFiles(folder: ModelFolder, parameters: HostTensors): ModelFolder {
  return new Map([
    ['model.safetensors', writeSafetensors(toCheckpoint(parameters))],
    amendJson(folder, 'config.json', { dtype: 'float32', torch_dtype: undefined }),
  ]);
}
