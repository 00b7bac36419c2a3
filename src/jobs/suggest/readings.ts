// How surprised a model is by each token of a user's translation. Pairs are loose, so a target sentence is read after
// each source sentence that may be its own, and after one that is not: the difference tells whether it has a source.
import type { JobControl } from '../../core/contract.ts';
import { inputsOf } from '../../core/mixes.ts';
import type { Language, Row, Texts } from '../../core/rows/row.ts';
import { spanFromUtf16 } from '../../core/rows/spans.ts';
import type { Place } from '../../core/suggest/candidates.ts';
import type { SuggestProgress } from '../../core/suggest/contract.ts';
import { splitSentences, type TextRange } from '../../core/text/sentences.ts';
import type { Token } from '../../core/tokenizer/token.ts';
import { batchesOf } from '../../engine/batches.ts';
import type { Ids } from '../../engine/model/transformer.ts';
import { measureLosses } from '../../engine/training/loss.ts';
import { idsOf, type Model } from '../model.ts';
import { pacer } from '../pacing.ts';

export interface Reading {
  /** The source that explains the sentence best. */
  readonly source: Texts;
  /** The loss of each of the expression's tokens after that source. */
  readonly losses: readonly number[];
  /** By how many nats that source makes the sentence likelier than no source does. */
  readonly support: number;
}

interface Trial {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly sources: readonly Texts[];
  readonly prompts: readonly Ids[];
  outcome?: { source: Texts; losses: Float32Array; support: number };
}

const MOST_SOURCES = 3;
/** Longer sentences cost more than they tell, and are cut. */
const LONGEST = 128;
const BATCH_TOKENS = 1024;

function total(losses: Float32Array): number {
  return losses.reduce((sum, loss) => sum + loss, 0);
}

/** Collects target sentences, each once however many expressions it has, and then measures them together. */
export class Readings {
  /** What measuring will cost. */
  tokens = 0;
  private readonly trials = new Map<string, Trial>();

  constructor(
    private readonly model: Model,
    private readonly rows: readonly Row[],
    private readonly target: Language,
  ) {}

  /** Returns what gives the reading after `measure`, or nothing if the place is beyond the model's reach. */
  add({ row, start, end }: Place): (() => Reading) | undefined {
    const text = this.rows[row].texts[this.target];
    const sentences = splitSentences(text, this.target);
    const index = sentences.findLastIndex((sentence) => sentence.start <= start);
    const range = sentences[index];
    const key = `${row} ${index}`;
    const trial = this.trials.get(key) ?? this.trialOf(this.rows[row], range, (index + 0.5) / sentences.length);
    const span = spanFromUtf16(trial.text, start - range.start, end - range.start);
    const inside = [...trial.tokens.keys()].filter((i) => {
      const token = trial.tokens[i];
      return token.end > Math.max(token.start, span[0]) && token.start < span[1];
    });
    if (inside.length === 0) return undefined;
    if (!this.trials.has(key)) this.tokens += costOf(trial);
    this.trials.set(key, trial);
    return () => ({ ...trial.outcome!, losses: inside.map((i) => trial.outcome!.losses[i]) });
  }

  async measure({ signal, onProgress }: JobControl<SuggestProgress>): Promise<void> {
    const { network, lexicon } = this.model;
    const pause = pacer(signal);
    let done = 0;
    for (const batch of batchesOf([...this.trials.values()], costOf, BATCH_TOKENS)) {
      onProgress?.({ stage: 'weighing', done, total: this.tokens });
      await pause();
      const pairs = batch.flatMap(({ prompts, tokens }) =>
        prompts.map((source) => ({ source, target: idsOf(tokens) })),
      );
      const measured = await measureLosses(network, pairs, lexicon.first.target);
      for (const trial of batch) {
        const [blind, ...read] = measured.splice(0, trial.prompts.length);
        const totals = read.map(total);
        const best = totals.indexOf(Math.min(...totals));
        trial.outcome = { source: trial.sources[best], losses: read[best], support: total(blind) - totals[best] };
        done += costOf(trial);
      }
    }
  }

  /** `position` is the sentence's place in its text, from 0 to 1. */
  private trialOf({ texts }: Row, { start, end }: TextRange, position: number): Trial {
    const { model, target } = this;
    const longest = Math.min(LONGEST, model.config.positions);
    const text = texts[target].slice(start, end);
    const sources = this.sourcesNear(texts, position);
    const blank = Object.fromEntries(Object.keys(sources[0]).map((language) => [language, '.']));
    const prompts = [blank, ...sources].map((source) => idsOf(model.prompt(source, target)).slice(0, longest));
    return { text, tokens: model.tokenizer.target.encode(text).slice(0, longest), sources, prompts };
  }

  private sourcesNear(texts: Texts, position: number): Texts[] {
    const inputs = inputsOf(this.model.profile, texts);
    const language = inputs.map(Object.keys).find((languages) => languages.length === 1)?.[0];
    // A model that needs its sources together reads them whole.
    if (!language) return inputs;
    const sentences = splitSentences(texts[language], language);
    const first = Math.round(position * sentences.length - MOST_SOURCES / 2);
    return sentences
      .slice(Math.max(0, Math.min(first, sentences.length - MOST_SOURCES)))
      .slice(0, MOST_SOURCES)
      .map(({ start, end }) => ({ [language]: texts[language].slice(start, end) }));
  }
}

function costOf({ prompts, tokens }: Trial): number {
  return prompts.reduce((sum, prompt) => sum + prompt.length + tokens.length, 0);
}
