import { analyse } from 'chardet';
import { UserError } from '../errors.ts';

/** chardet runs some thirty models over every byte that it is given, and this much is plenty. */
const SAMPLE_BYTES = 64 * 1024;

/** chardet gives 80 to valid UTF-8 with few accents, and can rank windows-1252 higher for its English words alone. */
function isValidUtf8({ name, confidence }: { name: string; confidence: number }): boolean {
  return name === 'UTF-8' && confidence >= 80;
}

function detectEncoding(bytes: Uint8Array): string {
  const matches = analyse(bytes.subarray(0, SAMPLE_BYTES));
  const detected = (matches.find(isValidUtf8) ?? matches[0])?.name;
  return !detected || detected === 'ASCII' ? 'UTF-8' : detected;
}

export function decodeText(name: string, bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const encoding = chosen ?? detectEncoding(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch (cause) {
    const fault = chosen ? `cannot be read as ${chosen}` : `looks like ${encoding} text but cannot be read as that`;
    throw new UserError(`${name} ${fault}. Save it as UTF-8, or name its encoding.`, { cause });
  }
}
