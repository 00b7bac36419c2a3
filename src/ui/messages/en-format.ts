// How English writes numbers, times and the names of languages.
const names = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(code: string): string {
  try {
    return names.of(code) ?? code;
  } catch {
    // A model's files may name a language by something that is not BCP 47.
    return code;
  }
}

export function languageNames(codes: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(codes.map(languageName));
}

export function number(value: number, maximumSignificantDigits?: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits });
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function duration(seconds: number): string {
  if (seconds >= 5400) return `${number(seconds / 3600, 2)} h`;
  return seconds < 90 ? `${Math.max(1, Math.round(seconds))} s` : `${number(Math.round(seconds / 60))} min`;
}
