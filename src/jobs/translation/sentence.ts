// One sentence on its way through the model: what the search is asked, and what its hypotheses say.
import type { Flag, Alternative } from '../../core/contract.ts';
import type { Language, Span, Texts } from '../../core/rows/row.ts';
import { codePointLength, sliceSpan, spanFromUtf16 } from '../../core/rows/spans.ts';
import { findTargets } from '../../core/terms/targets.ts';
import type { LearnedTerm } from '../../core/terms/term-file.ts';
import { codesIn } from '../../core/text/codes.ts';
import { compareNumbers } from '../../core/text/numbers.ts';
import { restorePunctuation } from '../../core/text/punctuation.ts';
import { type Unquoted, unquote } from '../../core/text/quotes.ts';
import { joinCells } from '../../core/text/rewrite.ts';
import type { PromptToken } from '../../core/tokenizer/token.ts';
import { byteOfPiece } from '../../core/tokenizer/utf8.ts';
import type { Ids } from '../../engine/model/transformer.ts';
import type { Finished } from '../../engine/search/beam.ts';
import { type SearchInput, type SearchSettings, unspent } from '../../engine/search/search.ts';
import { idsOf, type Model } from '../model.ts';
import { outputLimit } from './decode.ts';

/** As SentencePiece shows `<unk>`. Bytes that make no character are shown so too. */
const UNKNOWN = '⁇';

/** A model's `max_length` is Transformers' 20 if its files do not say, so only its positions limit the output here. */
export function guardedSettings(model: Model, beam?: number): SearchSettings {
  return { ...model.searchSettings(beam), maxLength: Infinity, stopLoops: true };
}

export function sharedLength(a: string, b: string): number {
  let units = 0;
  while (units < a.length && a[units] === b[units]) units++;
  return codePointLength(a.slice(0, units).replace(/[\uD800-\uDBFF]$/, ''));
}

export class SentenceTask {
  /** What the model is given, and what the prompt's ranges refer to. */
  readonly texts: Texts;
  private readonly quotes: Unquoted['marks'];
  readonly prompt: readonly PromptToken[];
  readonly terms: readonly LearnedTerm[];
  readonly search: SearchInput;

  constructor(
    readonly model: Model,
    readonly sources: Texts,
    readonly target: Language,
  ) {
    const { lexicon } = model;
    ({ texts: this.texts, marks: this.quotes } = unquote(sources, target));
    this.prompt = model.prompt(this.texts, target, lexicon);
    this.terms = lexicon.termsIn(this.prompt);
    const source = idsOf(this.prompt);
    this.search = { source, quota: this.terms.map((term) => lexicon.idOf(term)), maxTokens: outputLimit(source) };
  }

  /** The part of a beginning that the model has to write. */
  ownPart(prefix: string): string {
    const [opening, closing] = this.quotes;
    const start = prefix.startsWith(opening) ? opening.length : 0;
    return prefix.slice(start, closing && prefix.endsWith(closing) ? -closing.length : undefined);
  }

  /** Without `details`, the best alone and no tokens. `prefix` is what the hypotheses were forced to begin with. */
  alternatives(found: readonly Finished[], details: boolean, prefix = ''): Alternative[] {
    const alternatives: Alternative[] = [];
    for (const hypothesis of found) {
      const alternative = this.read(hypothesis, details, prefix);
      if (alternative.text && !alternatives.some(({ text }) => text === alternative.text))
        alternatives.push(alternative);
      if (!details && alternatives.length > 0) break;
    }
    if (alternatives.length > 0) return alternatives;
    const flags: Flag[] = [{ kind: 'empty' }, ...this.unreadable()];
    return [{ text: Object.values(this.sources)[0], terms: [], tokens: [], flags }];
  }

  decode(ids: Ids): { text: string; terms: readonly Span[] } {
    const { text, terms } = this.model.lexicon.decode(ids, this.terms, UNKNOWN);
    return { text: text.replaceAll('\uFFFD', UNKNOWN), terms };
  }

  private read(hypothesis: Finished, details: boolean, prefix: string): Alternative {
    const { model, target } = this;
    const decoded = this.decode(hypothesis.ids);
    // The model echoes a prefix normalised, or as <unk>. Her own spelling is put back.
    const echo = prefix && this.decode(idsOf(model.lexicon.encodeTarget(prefix, target, this.terms))).text;
    const forced = Math.min(codePointLength(echo), codePointLength(decoded.text));
    const cells = restorePunctuation(decoded.text, target, [[0, forced], ...decoded.terms]);
    if (forced > 0) cells.fill('', 0, forced)[0] = prefix.trim();
    const { text, move } = joinCells(cells, cells.length > 0 ? this.quotes : undefined);
    const targets = this.terms.map((term) => term.target);
    const terms = prefix
      ? findTargets(targets, target)(text).map(({ start, end }) => spanFromUtf16(text, start, end))
      : decoded.terms.map(move);
    const tokens = (details ? this.tokens(hypothesis, decoded.text) : [])
      .filter(({ span }) => span[1] > forced)
      .map(({ span: [start, end], confidence }) => ({ span: move([Math.max(start, forced), end]), confidence }))
      .filter(({ span }) => span[1] > span[0]);
    return { text, terms, tokens, flags: this.flags(hypothesis, text) };
  }

  /** A token reaches as far as the text up to it agrees with the whole. One that adds nothing joins the next. */
  private tokens({ ids, logProbabilities }: Finished, text: string): Alternative['tokens'] {
    const tokens: Alternative['tokens'][number][] = [];
    let [start, logProbability] = [0, 0];
    for (const [i, step] of logProbabilities.entries()) {
      const end = sharedLength(this.decode(ids.slice(0, i + 1)).text, text);
      logProbability += step;
      if (end <= start) continue;
      tokens.push({ span: [start, end], confidence: Math.min(1, Math.exp(logProbability)) });
      [start, logProbability] = [end, 0];
    }
    return tokens;
  }

  /** A model with byte fallback is given such a character's bytes, but has seldom learned what they mean. */
  private unreadable(): Flag[] {
    const { unknownId } = this.model.tokenizer.source;
    const characters = this.prompt.flatMap(({ id, piece, language, start, end }) =>
      language && (id === unknownId || byteOfPiece(piece) !== undefined)
        ? (sliceSpan(this.texts[language], [start, end]).match(/[^\s\p{Default_Ignorable_Code_Point}]/gu) ?? [])
        : [],
    );
    return characters.length > 0 ? [{ kind: 'unreadable', items: [...new Set(characters)] }] : [];
  }

  private flags({ ids, stopped }: Finished, text: string): Flag[] {
    const { model, sources, terms } = this;
    const flags: Flag[] = stopped ? [{ kind: stopped === 'loop' ? 'loop' : 'cut' }] : [];
    const numbers = compareNumbers(sources, text, this.target);
    if (numbers.missing.length + numbers.added.length > 0) flags.push({ kind: 'numbers', ...numbers });
    const left = unspent(this.search.quota ?? [], ids);
    const lacking = {
      codes: Object.values(sources)
        .flatMap(codesIn)
        .filter((code) => !text.includes(code)),
      terms: terms.filter((term) => left.includes(model.lexicon.idOf(term))).map((term) => term.target),
    };
    for (const kind of ['codes', 'terms'] as const) {
      if (lacking[kind].length > 0) flags.push({ kind, items: [...new Set(lacking[kind])] });
    }
    if (text.includes(UNKNOWN)) flags.push({ kind: 'unwritable' });
    return [...flags, ...this.unreadable()];
  }
}
