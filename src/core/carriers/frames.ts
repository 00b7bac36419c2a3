// Frames are sentences with a slot for a term. Teaching trains on some, stops on others, and reports on the rest.
import type { Language } from '../rows/row.ts';
import { wordsOf, writingOf } from '../terms/writing.ts';
import { EN_CARRIERS } from './en.ts';
import { JA_CARRIERS } from './ja.ts';
import { ZH_CARRIERS } from './zh.ts';

export const SLOT_KINDS = ['person', 'place', 'noun', 'plural'] as const;
export type SlotKind = (typeof SLOT_KINDS)[number];

export const USES = ['train', 'stop', 'report'] as const;
export type Use = (typeof USES)[number];

export interface Frame {
  readonly kind: SlotKind;
  /** All frames of one sentence have the same. */
  readonly use: Use;
  readonly before: string;
  readonly filler: string;
  readonly after: string;
}

const BUILT_IN: Readonly<Record<Language, string>> = { en: EN_CARRIERS, zh: ZH_CARRIERS, ja: JA_CARRIERS };
const KIND_LETTERS: Readonly<Record<string, SlotKind>> = { p: 'person', l: 'place', n: 'noun', s: 'plural' };
const SLOT = /\{([plns]):([^}]+)\}/g;

function useOf(sentence: number): Use {
  return sentence % 8 === 3 ? 'stop' : sentence % 8 === 7 ? 'report' : 'train';
}

function builtInSentences(language: Language): string | undefined {
  return BUILT_IN[language] ?? BUILT_IN[new Intl.Locale(language).language];
}

export function hasBuiltInFrames(language: Language): boolean {
  return builtInSentences(language) !== undefined;
}

export function fill({ before, after }: Pick<Frame, 'before' | 'after'>, text: string): string {
  return before + text + after;
}

export function builtInFrames(language: Language): Frame[] {
  const lines = (builtInSentences(language) ?? '').split('\n').filter(Boolean);
  return lines.flatMap((line, sentence) =>
    Array.from(line.matchAll(SLOT), ({ 0: slot, 1: letter, 2: filler, index }) => ({
      kind: KIND_LETTERS[letter],
      use: useOf(sentence),
      before: line.slice(0, index).replaceAll(SLOT, '$2'),
      filler,
      after: line.slice(index + slot.length).replaceAll(SLOT, '$2'),
    })),
  );
}

const SLOTS_A_SENTENCE = 2;

/** Without a grammar of the language, a sentence's longest words are the likeliest to be nouns. */
export function framesFromSentences(sentences: readonly string[], language: Language): Frame[] {
  const shortest = writingOf(language).spaced ? 4 : 2;
  return sentences.flatMap((text, sentence) =>
    wordsOf(text, language)
      .filter((word) => word.text.length >= shortest)
      .sort((a, b) => b.text.length - a.text.length)
      .slice(0, SLOTS_A_SENTENCE)
      .map(({ text: filler, start, end }) => ({
        kind: 'noun' as const,
        use: useOf(sentence),
        before: text.slice(0, start),
        filler,
        after: text.slice(end),
      })),
  );
}

/** Where a script has no case, any may. */
function kindsFor(text: string): SlotKind[] {
  if (/^\p{Lu}/u.test(text)) return ['person', 'place'];
  return /^\p{Ll}/u.test(text) ? ['noun', 'plural'] : ['person', 'place', 'noun'];
}

/** The items whose kind of slot suits a source text, or all of them if none does. */
export function suitable<Item>(
  items: readonly Item[],
  slotOf: (item: Item) => { kind: SlotKind },
  text: string,
): readonly Item[] {
  const kinds = kindsFor(text);
  const fitting = items.filter((item) => kinds.includes(slotOf(item).kind));
  return fitting.length > 0 ? fitting : items;
}
