// Sentences for judging a run, made from the frames that no method trains or stops on.
import { fill, type Frame, suitable } from '../../core/carriers/frames.ts';
import { Random } from '../../core/random.ts';
import type { Language, Row, Texts } from '../../core/rows/row.ts';
import { TermMatcher } from '../../core/terms/matcher.ts';
import type { Term, TermSource } from '../../core/terms/term.ts';
import { writingOf } from '../../core/terms/writing.ts';
import type { Model } from '../model.ts';
import { framesFor, inventWord } from './frames.ts';

export class CheckSentences {
  private readonly random = new Random(1);
  private readonly frames = new Map<Language, Frame[]>();

  /** No sentence holds any of `terms`, but for the one that it is made for. */
  constructor(
    private readonly model: Model,
    private readonly rows: readonly Row[],
    private readonly terms: readonly Term[],
  ) {}

  /** At least one for each of the term's sources. */
  withTerm({ sources }: Term, count: number): Texts[] {
    const each = Math.ceil(count / sources.length);
    return sources.flatMap(({ language, text }: TermSource) => {
      const frames = suitable(
        this.framesIn(language).filter((frame) => frame.kind !== 'plural'),
        (frame) => frame,
        text,
      );
      const opening = writingOf(language).spaced ? text[0].toUpperCase() + text.slice(1) : text;
      return this.some(frames, each).map((frame) => ({ [language]: fill(frame, frame.before ? text : opening) }));
    });
  }

  ordinary(languages: readonly Language[], count: number): Texts[] {
    return this.across(languages, count, (frame) => frame.filler);
  }

  /** With a word that the model cannot know, where a term might stand. */
  nearMisses(languages: readonly Language[], count: number): Texts[] {
    return this.across(languages, count, (frame, language) => inventWord(this.framesIn(language), frame, this.random));
  }

  private across(
    languages: readonly Language[],
    count: number,
    word: (frame: Frame, language: Language) => string,
  ): Texts[] {
    return languages.flatMap((language) => {
      const isFree = this.freeOfTerms(language);
      const texts = new Set(
        this.framesIn(language)
          .map((frame) => fill(frame, word(frame, language)))
          .filter(isFree),
      );
      return this.some([...texts], Math.ceil(count / languages.length)).map((text) => ({ [language]: text }));
    });
  }

  private some<Item>(items: readonly Item[], count: number): Item[] {
    return this.random.shuffle(items).slice(0, count);
  }

  private freeOfTerms(language: Language): (text: string) => boolean {
    const sources = this.terms.flatMap((term) => term.sources).filter((source) => source.language === language);
    const matcher = new TermMatcher(
      language,
      sources.map(({ text }) => ({ text, value: text })),
      this.model.lexicon.isOrdinaryWord,
    );
    return (text) => matcher.find(text).length === 0;
  }

  private framesIn(language: Language): Frame[] {
    if (!this.frames.has(language)) {
      const isFree = this.freeOfTerms(language);
      const all = framesFor(this.model, language, this.rows);
      this.frames.set(
        language,
        all.filter((frame) => frame.use === 'report' && isFree(fill(frame, ' '))),
      );
    }
    return this.frames.get(language)!;
  }
}
