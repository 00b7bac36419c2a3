// Options that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import type { DeviceChoice } from '../core/contract.ts';
import { parseLanguage } from '../core/rows/language.ts';
import type { Language } from '../core/rows/row.ts';

export interface ModelOptions {
  readonly model?: string;
  readonly device: DeviceChoice;
  readonly from?: Language[];
  readonly to?: Language;
}

export function integer(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}.`,
    );
  };
}

export function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number above zero.');
}

export function language(text: string): Language {
  const code = parseLanguage(text);
  if (!code) throw new InvalidArgumentError(`"${text}" is not a language code.`);
  return code;
}

export function deviceOption(): Option {
  return new Option('--device <device>', 'where to compute').choices(['auto', 'webgpu', 'cpu']).default('auto');
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'seed of every random choice').argParser(integer(0)).default(1);
}

const MAX_BEAM = 32;

export function beamOption(byDefault = "the model's"): Option {
  return new Option('--beam <n>', `beam width; 1 is greedy (default: ${byDefault})`).argParser(integer(1, MAX_BEAM));
}

export function modelOptions(): Option[] {
  return [
    new Option('--model <model>', 'a Marian folder, zip or Hugging Face name (default: the built-in one)'),
    new Option(
      '--from <languages>',
      'sources to use, such as en,zh (default: all that the row and model have)',
    ).argParser((text) => text.split(',').map(language)),
    new Option('--to <language>', "the target (default: the model's)").argParser(language),
    deviceOption(),
  ];
}
