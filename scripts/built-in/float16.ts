import { amendJson, type ModelFolder, readFile } from '../../src/core/model/folder.ts';
import { packSafetensors, readSafetensors } from '../../src/core/model/safetensors.ts';

/** Rounds to the nearest float16. Below the normal range the exponent stays at its lowest, and the fraction shrinks. */
function halfBits(value: number): number {
  const size = Math.abs(value);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  return (value < 0 ? 0x8000 : 0) | ((exponent + 14) * 1024 + Math.round(size * 2 ** (10 - exponent)));
}

/** Half the download. */
export function inFloat16(folder: ModelFolder): ModelFolder {
  const tensors = Array.from(readSafetensors(readFile(folder, 'model.safetensors')), ([name, { shape, values }]) => {
    const bytes = (): Uint8Array => new Uint8Array(Uint16Array.from(values, halfBits).buffer);
    return [name, { dtype: 'F16', shape, bytes }] as const;
  });
  const weights = packSafetensors(new Map(tensors));
  return new Map([...folder, ['model.safetensors', weights], amendJson(folder, 'config.json', { dtype: 'float16' })]);
}
