// Translating one sentence from a given beginning.
import type { ContinueRequest, JobControl, Alternative } from '../../core/contract.ts';
import { writingOf } from '../../core/terms/writing.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import { byteOfPiece } from '../../core/tokenizer/utf8.ts';
import type { Ids } from '../../engine/model/transformer.ts';
import { type SearchInput, unspent } from '../../engine/search/search.ts';
import { idsOf, type Model } from '../model.ts';
import { pieceOf } from '../terms/splice.ts';
import { decodeWithTerms, outputLimit } from './decode.ts';
import { guardedSettings, SentenceTask } from './sentence.ts';

/** How many of a prefix's last tokens the model may spell its own way. */
const LOOSE_TOKENS = 4;

const encoder = new TextEncoder();

/** A piece's UTF-8, one character a byte, so that byte pieces and others compare alike. */
function bytesOf(piece: string): string {
  const byte = byteOfPiece(piece);
  return String.fromCharCode(...(byte === undefined ? encoder.encode(piece) : [byte]));
}

/**
 * A text that stops inside a word is tokenised as the whole word never is: `▁trans l` for `▁translation`. So only its
 * beginning is forced as tokens. After that, any piece is allowed that spells on what is left, or runs past its end.
 */
function forcing({ model, target, terms, search }: SentenceTask, prefix: string): Partial<SearchInput> {
  const { lexicon } = model;
  const vocabulary = model.tokenizer.target;
  const { spaced } = writingOf(target);
  const tokens = lexicon.encodeTarget(prefix.trim(), target, terms);
  model.checkLength([...tokens, model.tokenizer.eos], 'The beginning');
  const quota = search.quota ?? [];
  const wordStart = spaced ? tokens.findLastIndex(({ piece }) => piece.startsWith(WORD_START)) : 0;
  const lastFixed = tokens.findLastIndex(({ id }) => id === vocabulary.unknownId || quota.includes(id));
  const fixed = idsOf(tokens.slice(0, Math.max(wordStart, lastFixed + 1, tokens.length - LOOSE_TOKENS)));
  const loose = tokens.slice(fixed.length).map(({ piece }) => piece);
  // A space after the last word says that it is whole.
  const tail = [...loose, spaced && /\s$/.test(prefix) ? WORD_START : ''].map(bytesOf).join('');

  const { eosId, padId } = model.config;
  const ordinary = Array.from({ length: Math.min(vocabulary.size, lexicon.first.target) }, (_, id) => id).filter(
    (id) => id !== eosId && id !== padId && id !== vocabulary.unknownId,
  );
  const spellings = new Map([
    ...ordinary.map((id) => [id, bytesOf(vocabulary.piece(id))] as const),
    ...terms.map((term) => [lexicon.idOf(term), bytesOf(pieceOf(vocabulary, target, term.target))] as const),
  ]);
  // She may write a term more often than the source calls for it.
  const allowance = [
    ...quota,
    ...unspent(
      fixed.filter((id) => quota.includes(id)),
      quota,
    ),
  ];
  function allowed(ids: Ids): Ids | undefined {
    if (ids.length < fixed.length) return [fixed[ids.length]];
    const spelled = ids.slice(fixed.length).reduce((length, id) => length + (spellings.get(id)?.length ?? 0), 0);
    const left = tail.slice(spelled);
    if (!left) return undefined;
    const open = unspent(allowance, ids);
    const fitting = [...spellings].filter(
      ([id, bytes]) =>
        (id < lexicon.first.target || open.includes(id)) && (left.startsWith(bytes) || bytes.startsWith(left)),
    );
    return fitting.length > 0 ? fitting.map(([id]) => id) : undefined;
  }
  return { allowed, quota: allowance, maxTokens: tokens.length + outputLimit(search.source) };
}

/** The sentence's translations that begin with the prefix, best first. The sources are not split. */
export async function continueSentence(
  model: Model,
  { sources, target, prefix }: ContinueRequest,
  { signal }: JobControl<never> = {},
): Promise<Alternative[]> {
  const task = new SentenceTask(model, sources, model.targetLanguage(target));
  model.checkLength(task.prompt, 'The input');
  const beginning = task.ownPart(prefix.trimStart());
  const search = { ...task.search, ...(beginning.trim() && forcing(task, beginning)) };
  const [found] = await decodeWithTerms(model.network, [search], guardedSettings(model), signal);
  return task.alternatives(found, true, beginning.trim());
}
