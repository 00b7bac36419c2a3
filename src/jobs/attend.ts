import type { AttentionMaps, AttentionRequest, JobControl } from '../core/contract.ts';
import type { Language, Texts } from '../core/rows/row.ts';
import { sliceSpan } from '../core/rows/spans.ts';
import type { LearnedTerm } from '../core/terms/term-file.ts';
import type { PromptToken, Token } from '../core/tokenizer/token.ts';
import { byteOfPiece } from '../core/tokenizer/utf8.ts';
import { readAttention } from '../engine/model/inspect.ts';
import type { Ids } from '../engine/model/transformer.ts';
import { idsOf, type Model } from './model.ts';
import { pieceOf } from './terms/splice.ts';
import { decodeWithTerms } from './translation/decode.ts';
import { guardedSettings, SentenceTask, sharedLength } from './translation/sentence.ts';

interface Pair {
  readonly sources: Texts;
  readonly prompt: readonly PromptToken[];
  readonly terms: readonly LearnedTerm[];
  readonly output: string;
  /** Without `</s>`. */
  readonly written: readonly Token[];
}

function givenPair(model: Model, sources: Texts, language: Language, output: string): Pair {
  const prompt = model.prompt(sources, language, model.lexicon);
  model.checkLength(prompt, 'The input');
  const terms = model.lexicon.termsIn(prompt);
  return { sources, prompt, terms, output, written: model.lexicon.encodeTarget(output, language, terms) };
}

/** The text that ids spell, and each one's range in it. */
export function spellOut(task: SentenceTask, ids: Ids): Pick<Pair, 'output' | 'written'> {
  const { lexicon, tokenizer } = task.model;
  const output = task.decode(ids).text;
  const ends = ids.map((_, place) => sharedLength(task.decode(ids.slice(0, place + 1)).text, output));
  const written = ids.map((id, place): Token => {
    const term = task.terms.find((candidate) => lexicon.idOf(candidate) === id);
    const piece = term ? pieceOf(tokenizer.target, task.target, term.target) : tokenizer.target.piece(id);
    const start = ends[place - 1] ?? 0;
    const hasText = (end: number): boolean => sliceSpan(output, [start, end]).trim() !== '';
    // A character's first bytes add nothing to the text, and reach as far as its last.
    const end = byteOfPiece(piece) === undefined ? ends[place] : ends.slice(place).find(hasText);
    return { id, piece, start, end: Math.max(start, end ?? start) };
  });
  return { output, written };
}

/** The very pieces that the search chose. Tokenising its text again could give others, which the model never wrote. */
async function ownPair(model: Model, sources: Texts, language: Language, signal?: AbortSignal): Promise<Pair> {
  const { config } = model;
  // The maps are of one prompt, so the output is that prompt's too, however many sentences it holds.
  const task = new SentenceTask(model, sources, language);
  model.checkLength(task.prompt, 'The input');
  const [found] = await decodeWithTerms(model.network, [task.search], guardedSettings(model), signal);
  const best = found.find((hypothesis) => task.decode(hypothesis.ids).text) ?? found[0];
  const ids = best.ids.filter((id) => id !== config.eosId).slice(0, config.positions - 1);
  return { sources: task.texts, prompt: task.prompt, terms: task.terms, ...spellOut(task, ids) };
}

export async function attend(
  model: Model,
  request: AttentionRequest,
  { signal }: JobControl<never> = {},
): Promise<AttentionMaps> {
  const { tokenizer, config, lexicon } = model;
  const language = model.targetLanguage(request.target);
  const { sources, prompt, terms, output, written } =
    request.output === undefined
      ? await ownPair(model, request.sources, language, signal)
      : givenPair(model, request.sources, language, request.output);
  const source = prompt.map((token) => ({ ...token, taught: lexicon.termsIn([token]).length > 0 }));
  const target = [
    ...written.map((token) => ({ ...token, language, taught: terms.some((term) => lexicon.idOf(term) === token.id) })),
    { ...tokenizer.eos, taught: false },
  ];
  model.checkLength(target, 'The translation');
  signal?.throwIfAborted();
  const maps = await readAttention(model.network, idsOf(source), idsOf(target));
  const heads = { encoder: config.encoder.heads, decoder: config.decoder.heads };
  return { heads, sources, source, language, output, target, ...maps };
}
