// The text against which a word counts as new.
import type { Language } from '../rows/row.ts';
import { fold, wordsOf, writingOf } from '../terms/writing.ts';
import type { Candidate } from './candidates.ts';

/** A word that makes up more of the reference than this is a common one, once the count is too large to be chance. */
const COMMON_SHARE = 0.002;
const COMMON_COUNT = 3;
const NEW_ORDER = 0.6;

export class Reference {
  private readonly counts = new Map<string, number>();
  private readonly lines: string[] = [];
  private joined?: string;
  private words = 0;

  constructor(private readonly language: Language) {}

  add(text: string): void {
    const folded = fold(text);
    const words = this.wordsIn(folded);
    for (const word of words) this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
    this.words += words.length;
    this.lines.push(this.searchable(folded, words));
    this.joined = undefined;
  }

  isCommon(key: string): boolean {
    return (this.counts.get(key) ?? 0) >= Math.max(COMMON_COUNT, COMMON_SHARE * this.words);
  }

  /** From 0 to 1, and cheap. A new order of old words counts for less than a new word, and only as a name or a habit. */
  novelty({ key, shape, examples }: Candidate): number {
    if (this.counts.has(key)) return 0;
    if (this.wordsIn(key).some((word) => !this.counts.has(word))) return 1;
    return shape === 'run' || examples > 1 ? NEW_ORDER : 0;
  }

  /** Exact, and as slow as the reference is long. Without spaces, it does not depend on where words were cut. */
  has(key: string): boolean {
    return (this.joined ??= this.lines.join('\n')).includes(this.searchable(key, this.wordsIn(key)));
  }

  private wordsIn(folded: string): string[] {
    return wordsOf(folded, this.language).map((word) => word.text);
  }

  private searchable(folded: string, words: readonly string[]): string {
    return writingOf(this.language).spaced ? ` ${words.join(' ')} ` : folded;
  }
}
