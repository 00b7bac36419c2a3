// A corpus as token ids, in one array: millions of examples would not fit as arrays of their own.
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { examplesOf } from '../../core/mixes.ts';
import { generatedIn } from '../../core/rows/generated.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { buildPrompt } from '../../core/tokenizer/prompt.ts';
import type { Token } from '../../core/tokenizer/token.ts';
import type { Ids } from '../../engine/model/transformer.ts';
import type { Example } from '../../engine/training/loss.ts';
import { idsOf, type Model } from '../model.ts';
import { pacer } from '../pacing.ts';

const REPORTED_ROWS = 2000;

export class Examples {
  tooLong = 0;
  targetTokens = 0;
  private ids = new Int32Array(1024);
  /** Where each text begins, and where the last ends. */
  private readonly starts = [0];
  /** Which text is each example's target, and where the last example ends. Its sources follow the target. */
  private readonly firsts = [0];

  get count(): number {
    return this.firsts.length - 1;
  }

  /** The sources take turns. */
  add(sources: readonly Ids[], target: Ids): void {
    for (const ids of [target, ...sources]) {
      const start = this.starts.at(-1)!;
      if (start + ids.length > this.ids.length) {
        const grown = new Int32Array(2 * (start + ids.length));
        grown.set(this.ids);
        this.ids = grown;
      }
      this.ids.set(ids, start);
      this.starts.push(start + ids.length);
    }
    this.firsts.push(this.starts.length - 1);
    this.targetTokens += target.length;
  }

  at(index: number, epoch: number): Example {
    const first = this.firsts[index];
    const turn = (index + epoch) % (this.firsts[index + 1] - first - 1);
    const [source, target] = [first + 1 + turn, first].map((i) => [
      ...this.ids.subarray(this.starts[i], this.starts[i + 1]),
    ]);
    return { source, target, weights: target.map(() => 1) };
  }
}

export function targetIds({ tokenizer }: Model, text: string): number[] {
  return idsOf([...tokenizer.target.encode(text), tokenizer.eos]);
}

/** The examples that the model's mix makes of the rows. One that is too long is counted, and never cut. */
export async function encodeExamples(
  model: Model,
  rows: readonly Row[],
  target: Language,
  maxLength: number,
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<Examples> {
  const { tokenizer, profile } = model;
  const examples = new Examples();
  const pause = pacer(signal);
  for (const [done, row] of rows.entries()) {
    if (done % REPORTED_ROWS === 0) {
      await pause();
      onProgress?.({ done, total: rows.length });
    }
    const encoded: Record<Language, Token[]> = {};
    const encode = (text: string, language: Language): Token[] => (encoded[language] ??= tokenizer.source.encode(text));
    const written = targetIds(model, row.texts[target]);
    for (const turns of examplesOf(profile, row.texts, generatedIn(row))) {
      const sources = turns
        .map((input) => idsOf(buildPrompt(tokenizer, profile, input, target, encode)))
        .filter((read) => Math.max(read.length, written.length) <= maxLength);
      if (sources.length > 0) examples.add(sources, written);
      else examples.tooLong++;
    }
  }
  return examples;
}
