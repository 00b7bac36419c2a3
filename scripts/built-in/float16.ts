import { amendJson, type ModelFolder, readFile } from '../../src/core/model/folder.ts';
import { packSafetensors, readSafetensors } from '../../src/core/model/safetensors.ts';

/** Half the download. */
export function inFloat16(folder: ModelFolder): ModelFolder {
  const tensors = Array.from(readSafetensors(readFile(folder, 'model.safetensors')), ([name, { shape, values }]) => {
    const bytes = (): Uint8Array => new Uint8Array(new Float16Array(values).buffer);
    return [name, { dtype: 'F16', shape, bytes }] as const;
  });
  const weights = packSafetensors(new Map(tensors));
  return new Map([...folder, ['model.safetensors', weights], amendJson(folder, 'config.json', { dtype: 'float16' })]);
}
