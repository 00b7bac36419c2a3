// A model as a dictionary. One that is lost in a long sentence still translates the sentence's words one at a time.
import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { Language } from '../../core/rows/row.ts';
import { wordsOf } from '../../core/terms/writing.ts';
import { batchesOf } from '../../engine/batches.ts';
import { search } from '../../engine/search/search.ts';
import { idsOf, type Model } from '../model.ts';
import { pacer } from '../pacing.ts';

const GLOSSES = 4;
/** Past the word's translation, a model makes up the rest of a sentence. */
const GLOSS_TOKENS = 4;
/** A word in more pieces than this is one that the model never learned. */
const MOST_PIECES = 2;
const BATCH_WORDS = 96;

function piecesOf({ tokenizer }: Model, word: string): number {
  return tokenizer.source.encode(word).filter(({ start, end }) => end > start).length;
}

/** The words of a text that the model may know, each in the case that it knows best. */
export function knownWords(model: Model, text: string, language: Language): string[] {
  return wordsOf(text, language).flatMap(({ text: typed }) => {
    const lower = typed.toLowerCase();
    const word = piecesOf(model, lower) <= piecesOf(model, typed) ? lower : typed;
    return /\p{L}/u.test(word) && piecesOf(model, word) <= MOST_PIECES ? [word] : [];
  });
}

/** Each word's few best translations, best first. */
export async function glossWords(
  model: Model,
  words: readonly string[],
  source: Language,
  target: Language,
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<Map<string, string[]>> {
  const settings = { ...model.searchSettings(GLOSSES), lengthPenalty: 0, forceEos: false, pause: pacer(signal) };
  const glosses = new Map<string, string[]>();
  for (const batch of batchesOf(words, () => 1, BATCH_WORDS)) {
    const inputs = batch.map((word) => ({
      source: idsOf(model.prompt({ [source]: word }, target)),
      maxTokens: GLOSS_TOKENS,
    }));
    for (const [i, found] of (await search(model.network, inputs, settings)).entries()) {
      glosses.set(
        batch[i],
        found.map(({ ids }) => model.tokenizer.target.decode(ids)),
      );
    }
    onProgress?.({ done: glosses.size, total: words.length });
  }
  return glosses;
}
