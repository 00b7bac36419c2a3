// A file seen as places that wait for a translation.
import type { Flag } from '../contract.ts';
import { UserError } from '../errors.ts';
import { parseLanguage } from '../rows/language.ts';
import type { Language, Texts } from '../rows/row.ts';

export interface Direction {
  readonly sources: readonly Language[];
  readonly target: Language;
}

export interface Slot {
  readonly line: number;
  readonly sources: Texts;
  /** What is known to need checking before it is translated. */
  readonly flags?: readonly Flag[];
}

export interface Filling {
  readonly text: string;
  /** A format that can say so marks it for review. */
  readonly doubtful: boolean;
}

export interface OpenDocument {
  readonly slots: readonly Slot[];
  /** How many entries have a translation already. None is ever replaced. */
  readonly kept: number;
  /** The file with one filling for each slot. */
  write(fillings: readonly Filling[]): string | Promise<Uint8Array>;
}

/** The model's language for a bilingual file's source. A file that names no language is taken at her word. */
export function checkedSource(
  name: string,
  named: { readonly source?: string; readonly target?: string },
  { sources, target }: Direction,
): Language {
  const [from, to] = [named.source, named.target].map((tag) => tag && (parseLanguage(tag) ?? tag));
  if (to && to !== target)
    throw new UserError(`${name} is to be translated into ${to}, and the model writes ${target}.`);
  if (from && !sources.includes(from))
    throw new UserError(`${name} has no text in ${sources.join(' or ')}, only in ${from}.`);
  return from || sources[0];
}
