// A corpus as token ids, in one array: millions of examples would not fit as arrays of their own.
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { inputsOf } from '../../core/mixes.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { buildPrompt } from '../../core/tokenizer/prompt.ts';
import type { Token } from '../../core/tokenizer/token.ts';
import type { Example } from '../../engine/training/loss.ts';
import { idsOf, type Model } from '../model.ts';
import { pacer } from '../pacing.ts';

const REPORTED_ROWS = 2000;

export class Examples {
  tooLong = 0;
  targetTokens = 0;
  private ids = new Int32Array(1024);
  /** Where each source and each target begins, and where the last ends. */
  private readonly starts = [0];

  get count(): number {
    return (this.starts.length - 1) / 2;
  }

  add(source: readonly number[], target: readonly number[]): void {
    for (const ids of [source, target]) {
      const start = this.starts.at(-1)!;
      if (start + ids.length > this.ids.length) {
        const grown = new Int32Array(2 * (start + ids.length));
        grown.set(this.ids);
        this.ids = grown;
      }
      this.ids.set(ids, start);
      this.starts.push(start + ids.length);
    }
    this.targetTokens += target.length;
  }

  at(index: number): Example {
    const [source, target] = [2 * index, 2 * index + 1].map((i) => [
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
  for (const [done, { texts }] of rows.entries()) {
    if (done % REPORTED_ROWS === 0) {
      await pause();
      onProgress?.({ done, total: rows.length });
    }
    const encoded: Record<Language, Token[]> = {};
    const encode = (text: string, language: Language): Token[] => (encoded[language] ??= tokenizer.source.encode(text));
    const written = targetIds(model, texts[target]);
    for (const input of inputsOf(profile, texts)) {
      const read = idsOf(buildPrompt(tokenizer, profile, input, target, encode));
      if (Math.max(read.length, written.length) > maxLength) examples.tooLong++;
      else examples.add(read, written);
    }
  }
  return examples;
}
