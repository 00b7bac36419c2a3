// A lesson is one source of one term, with the carriers that suit it.
import { suitable, type Use } from '../../core/carriers/frames.ts';
import type { Random } from '../../core/random.ts';
import type { Language } from '../../core/rows/row.ts';
import type { LearnedSource, LearnedTerm } from '../../core/terms/term-file.ts';
import type { Transformer } from '../../engine/model/transformer.ts';
import { type Example, measureLosses } from '../../engine/training/loss.ts';
import type { Model } from '../model.ts';
import type { Lexicon } from '../terms/lexicon.ts';
import type { Carrier } from './carriers.ts';
import type { Preparation } from './prepare.ts';
import { carrierExample } from './term-examples.ts';

interface Lesson {
  readonly term: LearnedTerm;
  readonly source: LearnedSource;
  readonly carriers: (use: Use) => readonly Carrier[];
}

const FEWEST_CHECKS = { aLesson: 4, inAll: 32 };

export class Lessons {
  private readonly lessons: Lesson[];
  private queue: Lesson[] = [];
  private checks?: Example[];

  /** Sources in a language that is not prepared are left out. */
  constructor(
    private readonly model: Model,
    private readonly lexicon: Lexicon,
    preparations: ReadonlyMap<Language, Preparation>,
    terms: readonly LearnedTerm[],
    private readonly random: Random,
  ) {
    this.lessons = terms.flatMap((term) =>
      term.sources.flatMap((source) => {
        const all = preparations.get(source.language)?.carriers;
        const carriers = (use: Use): readonly Carrier[] =>
          suitable(
            all!.filter(({ frame }) => frame.use === use),
            ({ frame }) => frame,
            source.text,
          );
        return all ? [{ term, source, carriers }] : [];
      }),
    );
  }

  /** Training examples. Every lesson comes once before any comes again. */
  draw(count: number): Example[] {
    if (this.lessons.length === 0) return [];
    while (this.queue.length < count) this.queue = [...this.queue, ...this.random.shuffle(this.lessons)];
    return this.queue
      .splice(0, count)
      .map((lesson) => this.example(lesson, this.random.pick(lesson.carriers('train'))));
  }

  /** The mean loss of the terms' own tokens, in carriers that are never trained on: the same ones each time. */
  async heldOutLoss(network: Transformer): Promise<number> {
    const each = Math.max(FEWEST_CHECKS.aLesson, Math.ceil(FEWEST_CHECKS.inAll / this.lessons.length));
    const checks = (this.checks ??= this.lessons.flatMap((lesson) =>
      this.random
        .shuffle(lesson.carriers('stop'))
        .slice(0, each)
        .map((carrier) => this.example(lesson, carrier)),
    ));
    const losses = await measureLosses(network, checks, this.lexicon.first.target + this.lexicon.rows.length);
    const ids = new Set(this.lessons.map(({ term }) => this.lexicon.idOf(term)));
    const own = checks.flatMap(({ target }, i) => [...losses[i]].filter((_, token) => ids.has(target[token])));
    return own.reduce((sum, loss) => sum + loss, 0) / own.length;
  }

  private example({ term, source }: Lesson, carrier: Carrier): Example {
    return carrierExample(this.model, this.lexicon, term, source, carrier);
  }
}
