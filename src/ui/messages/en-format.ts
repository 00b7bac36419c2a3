// How English writes numbers, times and the names of languages.
import { formatsOf } from './formats.ts';

export const { languageName, number, date, duration } = formatsOf('en', { second: 's', minute: 'min', hour: 'h' });

export function languageNames(codes: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(codes.map(languageName));
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
}
