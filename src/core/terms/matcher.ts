// Finds terms in a source text: in any width and case, in the regular plural, and never inside another word.
import type { Language } from '../rows/row.ts';
import { fold, type Writing, writingOf } from './writing.ts';

export interface TermMatch<Value> {
  /** UTF-16 units of the text. */
  readonly start: number;
  readonly end: number;
  readonly plural: boolean;
  readonly value: Value;
}

interface Form<Value> {
  readonly folded: string;
  readonly plural: boolean;
  /** As taught, if case is all that tells the term from an ordinary word: Turkey, WHO. */
  readonly exactCase?: string;
  readonly value: Value;
}

const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
const ALPHANUMERIC = /[a-z\d]/;

/** The folded text, and for each of its units and its end the place in the original. */
function foldWithPlaces(text: string): { folded: string; places: number[] } {
  let folded = '';
  const places: number[] = [];
  // Half-width kana take their voicing marks as characters of their own.
  for (const { 0: cluster, index } of text.matchAll(/\s+|.[\p{M}\uFF9E\uFF9F]*/gsu)) {
    folded += fold(cluster);
    while (places.length < folded.length) places.push(index);
  }
  return { folded, places: [...places, text.length] };
}

/** The spellings that count as a term's source, with the taught one first. */
export function formsOf(
  text: string,
  language: Language,
  isOrdinaryWord: (word: string) => boolean,
): { text: string; plural: boolean }[] {
  const writing = writingOf(language);
  // A singular that the model knows may be another word altogether, as `new` is to `news`.
  const singulars = text === text.toLowerCase() ? writing.singulars(text).filter((word) => !isOrdinaryWord(word)) : [];
  return [
    ...[text, ...singulars].map((form) => ({ text: form, plural: false })),
    ...writing.plurals(text).map((form) => ({ text: form, plural: true })),
  ];
}

export class TermMatcher<Value> {
  private readonly writing: Writing;
  /** By first unit. The longest form comes first, and a taught spelling before one derived from another term. */
  private readonly forms: Map<string, Form<Value>[]> = new Map();

  constructor(
    language: Language,
    entries: readonly { readonly text: string; readonly value: Value }[],
    isOrdinaryWord: (word: string) => boolean,
    /** With `inCompounds`, a script without spaces has a word's edge between any two of its characters. */
    private readonly options: { inCompounds?: boolean } = {},
  ) {
    this.writing = writingOf(language);
    const ranked = entries.flatMap(({ text, value }) => {
      const lower = text.toLowerCase();
      const cased = lower !== text && lower.split(' ').every(isOrdinaryWord);
      const exactCase = cased ? text.normalize('NFKC') : undefined;
      return formsOf(text, language, isOrdinaryWord).map((form, rank) => ({
        form: { folded: fold(form.text), plural: form.plural, exactCase, value },
        rank: rank + (cased ? 0 : 0.5),
      }));
    });
    ranked.sort((a, b) => b.form.folded.length - a.form.folded.length || a.rank - b.rank);
    for (const { form } of ranked) this.forms.set(form.folded[0], [...(this.forms.get(form.folded[0]) ?? []), form]);
  }

  /** From left to right, the longest at each place, without overlaps. */
  find(text: string): TermMatch<Value>[] {
    const { folded, places } = foldWithPlaces(text);
    const isEdge = this.edgeTest(folded);
    const fits = ({ folded: form, exactCase }: Form<Value>, at: number): boolean => {
      const end = at + form.length;
      if (!folded.startsWith(form, at) || places[at] === places[at - 1] || places[end] === places[end - 1])
        return false;
      const typed = text.slice(places[at], places[end]).normalize('NFKC');
      return isEdge(at) && isEdge(end) && (!exactCase || typed.startsWith(exactCase) || typed === typed.toUpperCase());
    };
    const matches: TermMatch<Value>[] = [];
    for (let at = 0; at < folded.length;) {
      const form = this.forms.get(folded[at])?.find((candidate) => fits(candidate, at));
      const end = at + (form?.folded.length ?? 1);
      if (form) matches.push({ start: places[at], end: places[end], plural: form.plural, value: form.value });
      at = end;
    }
    return matches;
  }

  private edgeTest(text: string): (at: number) => boolean {
    const joined = (at: number, kind: RegExp): boolean => kind.test(text[at - 1] ?? '') && kind.test(text[at] ?? '');
    if (this.writing.spaced) return (at) => !joined(at, WORD_CHARACTER) && !/^'t\b/.test(text.slice(at, at + 3));
    if (this.options.inCompounds) return (at) => !joined(at, ALPHANUMERIC);
    const words = this.writing.words.segment(text);
    return (at) => !joined(at, ALPHANUMERIC) && (at === text.length || words.containing(at)?.index === at);
  }
}
