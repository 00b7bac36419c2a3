// Jobs write English, which the terminal shares. The page looks each message up by that text, as gettext does.
import { FILE_PHRASES } from './phrases-files.ts';
import { JOB_PHRASES } from './phrases-jobs.ts';

/**
 * In the English, `{}` is a value to keep as it is, `{list}` a list, and `{phrase}` a message to look up in turn.
 * A translation numbers them from `{1}`.
 */
export type Phrase = readonly [english: string, ja: string, zh: string];

export const PHRASES: readonly Phrase[] = [...JOB_PHRASES, ...FILE_PHRASES];

export const SLOT = /\{(?:list|phrase)?\}/g;

/** A message that is not listed stays in English. */
export function phrasesIn(language: 'ja' | 'zh'): (english: string) => string {
  const rules = PHRASES.map(([english, ja, zh]) => {
    const parts = english.split(SLOT).map((part) => part.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`));
    return {
      pattern: new RegExp(`^${parts.join('(.*?)')}$`, 's'),
      slots: english.match(SLOT) ?? [],
      translation: { ja, zh }[language],
      fixed: english.replaceAll(SLOT, '').length,
    };
  });
  // "Line 3: x is empty." fits two rules, and the one that opens with its own words is meant.
  const opensWithSlot = ({ pattern }: { pattern: RegExp }): number => Number(pattern.source.startsWith('^('));
  rules.sort((a, b) => opensWithSlot(a) - opensWithSlot(b) || b.fixed - a.fixed);

  return function phrase(english: string): string {
    const rule = rules.find(({ pattern }) => pattern.test(english));
    if (!rule) return english;
    const values = rule.pattern.exec(english)!;
    return rule.translation.replaceAll(/\{(\d)\}/g, (_, place: string) => {
      const [value, slot] = [values[Number(place)], rule.slots[Number(place) - 1]];
      if (slot === '{list}') return value.replaceAll(/ and |, /g, '、').replaceAll(' or ', ' / ');
      return slot === '{phrase}' ? phrase(value) : value;
    });
  };
}
