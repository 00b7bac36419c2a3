// A small dictionary that the platform has in every language: countries, currencies, months, and words for days.
import type { Language } from '../rows/row.ts';
import { writingOf } from '../terms/writing.ts';

const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const REGIONS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const CURRENCIES = ['USD', 'EUR', 'GBP', 'JPY', 'CNY'];
const STYLES = ['long', 'short'] as const;

/** Each name with a key that is the same in every language. */
function* namesIn(language: Language): Generator<[name: string | undefined, key: string]> {
  for (const style of STYLES) {
    const regions = new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' });
    for (const code of REGIONS) yield [regions.of(code), new Intl.Locale('und', { region: code }).region!];
    const weekday = new Intl.DateTimeFormat(language, { weekday: style });
    for (let day = 1; day <= 7; day++) yield [weekday.format(new Date(2001, 0, day)), `weekday ${day}`];
  }
  const month = new Intl.DateTimeFormat(language, { month: 'long' });
  const numbered = new Intl.DateTimeFormat(language, { month: 'short' });
  for (let index = 0; index < 12; index++) {
    for (const format of [month, numbered]) yield [format.format(new Date(2001, index)), `month ${index}`];
  }
  const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  for (const unit of ['day', 'week', 'month', 'year'] as const) {
    for (const offset of [-1, 0, 1]) yield [relative.format(offset, unit), `${unit} ${offset} away`];
  }
  const currencies = new Intl.DisplayNames(language, { type: 'currency' });
  for (const code of CURRENCIES) yield [currencies.of(code), code];
}

const finders = new Map<Language, (text: string) => string[]>();

function createFinder(language: Language): (text: string) => string[] {
  const keys = new Map<string, string>();
  for (const [name = '', key] of namesIn(language)) {
    if (name.length > 1) keys.set(name.normalize('NFKC'), key);
  }
  const names = [...keys.keys()].sort((x, y) => y.length - x.length).map((name) => name.replaceAll(/[.()]/g, '\\$&'));
  // A long name may take an ending, as in Russian from Russia; a short one must be the whole word.
  const pattern = writingOf(language).spaced
    ? `(?<!\\p{L})(?:${names.map((name) => (name.length < 5 ? `${name}(?!\\p{L})` : name)).join('|')})`
    : names.join('|');
  const expression = new RegExp(pattern, 'gu');
  return (text) => (text.normalize('NFKC').match(expression) ?? []).map((name) => keys.get(name)!);
}

/** Returns a function that gives the keys of the names in a text. */
export function nameFinder(language: Language): (text: string) => string[] {
  if (!finders.has(language)) finders.set(language, createFinder(language));
  return finders.get(language)!;
}
