import type { Language } from '../rows/row.ts';

/** `news.txt` and `news.en.txt` become `news.ja.txt`, and a template becomes a catalogue. */
export function translatedName(name: string, sources: readonly Language[], target: Language): string {
  const [stem, ...endings] = name.split('.').filter((part, index) => index === 0 || !sources.includes(part));
  const extension = endings.pop()?.replace(/^pot$/i, 'po');
  return [stem, ...endings.filter((part) => part !== target), target, extension].filter(Boolean).join('.');
}
