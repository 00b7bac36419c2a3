// What `Intl` writes for a catalogue.
export interface Formats {
  readonly languageName: (code: string) => string;
  readonly number: (value: number, maximumSignificantDigits?: number) => string;
  readonly date: (time: number) => string;
  readonly duration: (seconds: number) => string;
}

export function formatsOf(locale: string, units: Readonly<Record<'second' | 'minute' | 'hour', string>>): Formats {
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  const number: Formats['number'] = (value, maximumSignificantDigits) =>
    value.toLocaleString(locale, { maximumSignificantDigits });
  return {
    number,
    languageName(code) {
      try {
        return names.of(code) ?? code;
      } catch {
        // A model's files may name a language by something that is not BCP 47.
        return code;
      }
    },
    date: (time) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    duration(seconds) {
      if (seconds >= 5400) return `${number(seconds / 3600, 2)} ${units.hour}`;
      if (seconds >= 90) return `${number(Math.round(seconds / 60))} ${units.minute}`;
      return `${Math.max(1, Math.round(seconds))} ${units.second}`;
    },
  };
}
