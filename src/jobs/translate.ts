import type {
  JobControl,
  Alternative,
  TranslatedSentence,
  TranslateProgress,
  TranslateRequest,
  Translation,
} from '../core/contract.ts';
import { assemble } from '../core/text/assemble.ts';
import { spaceAfter } from '../core/text/punctuation.ts';
import { sourcesOf } from '../core/tokenizer/prompt.ts';
import { idsOf, type Model } from './model.ts';
import { pacer } from './pacing.ts';
import { BATCH_TOKENS, decodeAll, decodeWithTerms } from './translation/decode.ts';
import { type Piece, planInput } from './translation/plan.ts';
import { guardedSettings, type SentenceTask } from './translation/sentence.ts';

export { decodeAll, outputLimit } from './translation/decode.ts';

/**
 * Sentences are sorted into batches within a window of the text, and reported when the window is done. The first is
 * small, for something to read at once, and each is this many times the last, up to a size that sorts well.
 */
const WINDOWS = { first: BATCH_TOKENS / 8, growth: 4, largest: 8 * BATCH_TOKENS, largestWatched: BATCH_TOKENS };

/** Alternatives by sentence. A caller that keeps one for a model has only new sentences decoded. */
export type Memory = Map<string, readonly Alternative[]>;

async function translateRaw(
  model: Model,
  { inputs, target, beam }: TranslateRequest,
  { signal, onProgress }: JobControl<TranslateProgress>,
): Promise<Translation[]> {
  const language = model.targetLanguage(target);
  const filled = [...inputs.keys()].filter((i) => sourcesOf(model.profile, inputs[i]).length > 0);
  const searches = filled.map((i) => {
    const prompt = model.prompt(inputs[i], language);
    model.checkLength(prompt, inputs.length > 1 ? `Input ${i + 1}` : 'The input');
    return { source: idsOf(prompt) };
  });
  const settings = { ...model.searchSettings(beam), exact: true };
  const outputs = await decodeAll(model.network, searches, settings, {
    signal,
    onProgress: (progress) => onProgress?.({ ...progress, fresh: [] }),
  });
  const translations = inputs.map((): Translation => ({ text: '', terms: [], sentences: [] }));
  filled.forEach((i, place) => (translations[i] = { ...model.lexicon.decode(outputs[place], []), sentences: [] }));
  return translations;
}

/**
 * Translates each input sentence by sentence, and keeps its layout. An input with no text in a language that the model
 * reads gets an empty translation. With `raw`, an input is one prompt and its translation has no `sentences`.
 */
export async function translate(
  model: Model,
  request: TranslateRequest,
  control: JobControl<TranslateProgress> = {},
  memory: Memory = new Map(),
): Promise<Translation[]> {
  if (request.raw) return translateRaw(model.exported, request, control);
  const { inputs, details = false } = request;
  const target = model.targetLanguage(request.target);
  const settings = guardedSettings(model, request.beam);
  const pause = pacer(control.signal);
  const queue: { input: number; piece: Piece; key: string }[] = [];
  const results: { sentences: TranslatedSentence[]; end: string }[] = [];
  for (const [input, texts] of inputs.entries()) {
    await pause();
    const { pieces, end } = planInput(model, texts, target);
    for (const piece of pieces) {
      queue.push({ input, piece, key: JSON.stringify([piece.sources, target, settings.beam, details]) });
    }
    results.push({ sentences: [], end });
  }

  function finish({ input, piece: { sources, gap, flags, task }, key }: (typeof queue)[number]): TranslatedSentence {
    const { sentences } = results[input];
    const alternatives = (task ? memory.get(key)! : []).map((one) => ({ ...one, flags: [...flags, ...one.flags] }));
    const best = alternatives.at(0) ?? { text: Object.values(sources)[0], terms: [], flags };
    const previous = sentences.at(-1);
    const sentence = {
      sources,
      gap: previous && /^[ \u3000]*$/.test(gap) ? spaceAfter(previous.text, target) : gap,
      text: best.text,
      terms: best.terms,
      flags: best.flags,
      alternatives: details ? alternatives : [],
    };
    sentences.push(sentence);
    return sentence;
  }

  let budget = WINDOWS.first;
  for (let done = 0; done < queue.length;) {
    const tasks = new Map<string, SentenceTask>();
    const first = done;
    for (let room = budget; room > 0 && done < queue.length; done++) {
      const { key, piece } = queue[done];
      if (!piece.task || memory.has(key) || tasks.has(key)) continue;
      tasks.set(key, piece.task);
      room -= piece.task.prompt.length * settings.beam;
    }
    const searches = Array.from(tasks.values(), (task) => task.search);
    const found = await decodeWithTerms(model.network, searches, settings, control.signal);
    [...tasks].forEach(([key, task], i) => memory.set(key, task.alternatives(found[i], details)));
    const fresh = queue.slice(first, done).map((item) => ({ input: item.input, sentence: finish(item) }));
    control.onProgress?.({ done, total: queue.length, fresh });
    budget = Math.min(budget * WINDOWS.growth, details ? WINDOWS.largestWatched : WINDOWS.largest);
  }
  return results.map(({ sentences, end }) => {
    const { text, terms } = assemble(sentences);
    return { text: text + end, terms, sentences };
  });
}
