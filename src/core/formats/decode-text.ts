import { detect } from 'chardet';
import { UserError } from '../errors.ts';

/** chardet runs some thirty models over every byte that it is given, and this much is plenty. */
const SAMPLE_BYTES = 64 * 1024;

export function decodeText(name: string, bytes: Uint8Array): { text: string; encoding: string } {
  const detected = detect(bytes.subarray(0, SAMPLE_BYTES));
  const encoding = !detected || detected === 'ASCII' ? 'UTF-8' : detected;
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch (cause) {
    throw new UserError(`${name} looks like ${encoding} text but cannot be read as that. Save it as UTF-8.`, { cause });
  }
}
