// A model's taught terms as vocabulary. Each source text and each target text is one new row of the embedding, after
// the base pieces and before <pad>. A sentence without a term is encoded and decoded exactly as by the base model.
import type { TextWithTerms } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import type { ModelConfig } from '../../core/model/config.ts';
import type { HostTensor, HostTensors } from '../../core/model/safetensors.ts';
import type { Language, Span } from '../../core/rows/row.ts';
import { codePointLength } from '../../core/rows/spans.ts';
import { TermMatcher } from '../../core/terms/matcher.ts';
import { findTargets } from '../../core/terms/targets.ts';
import type { LearnedSource, LearnedTerm } from '../../core/terms/term-file.ts';
import { writingOf } from '../../core/terms/writing.ts';
import type { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';
import { WORD_START } from '../../core/tokenizer/normalizer.ts';
import type { PromptToken, Token } from '../../core/tokenizer/token.ts';
import { embeddingName, outputLayer } from '../../engine/model/parameters.ts';
import type { Ids } from '../../engine/model/transformer.ts';
import { pieceOf, splice } from './splice.ts';

/** Embeddings are tied to the output layer. This bias keeps a source's row from being written, and fits float16. */
const NEVER = -10_000;
export const PLURAL_ENDING = 's';
/** A noncharacter, which holds a term's place while the pieces around it are decoded. */
const PLACEHOLDER = '\uFDD0';
const OPENING_MARK = /(?:[\p{Ps}\p{Pi}¿¡/]|(?:^|\s)["']|\p{L}-) $/u;

export interface NewRow {
  readonly embedding: Float32Array;
  readonly bias: number;
}

export function sourceRow({ embedding }: LearnedSource): NewRow {
  return { embedding, bias: NEVER };
}

/** <pad> moves behind new rows if it is last, as it is in every Marian model that CTranslate2 reads. */
export function firstNewIds({ padId, sourceVocabulary, targetVocabulary }: ModelConfig): {
  source: number;
  target: number;
} {
  const padIsLast = padId === sourceVocabulary - 1 && padId === targetVocabulary - 1;
  return padIsLast ? { source: padId, target: padId } : { source: sourceVocabulary, target: targetVocabulary };
}

/** The configuration with `count` more rows in each embedding, or fewer if it is negative. */
export function resizedConfig(config: ModelConfig, count: number): ModelConfig {
  const padId = config.padId + (firstNewIds(config).target === config.padId ? count : 0);
  return {
    ...config,
    sourceVocabulary: config.sourceVocabulary + count,
    targetVocabulary: config.targetVocabulary + count,
    padId,
    startId: config.startId === config.padId ? padId : config.startId,
  };
}

/** The parameters without their last `removed` new rows, and with `added`. */
export function resizedParameters(
  config: ModelConfig,
  parameters: HostTensors,
  added: readonly NewRow[],
  removed = 0,
): HostTensors {
  if (added.length === 0 && removed === 0) return parameters;
  const first = firstNewIds(config);
  function resize(name: string, at: number, rows: ArrayLike<number>[]): [string, HostTensor] {
    const { shape, values: old } = parameters.get(name)!;
    const width = shape[1] ?? 1;
    const values = new Float32Array(old.length + (rows.length - removed) * width);
    values.set(old.subarray(0, (at - removed) * width));
    rows.forEach((row, i) => values.set(row, (at - removed + i) * width));
    values.set(old.subarray(at * width), (at - removed + rows.length) * width);
    return [name, { shape: shape.with(0, values.length / width), values }];
  }
  const embeddings = added.map((row) => row.embedding);
  return new Map([
    ...parameters,
    ...(config.sharedEmbedding ? [] : [resize(embeddingName(config, 'encoder'), first.source, embeddings)]),
    resize(embeddingName(config, 'decoder'), first.target, embeddings),
    resize(
      outputLayer(config).bias,
      first.target,
      added.map((row) => [row.bias]),
    ),
  ]);
}

export class Lexicon {
  readonly rows: NewRow[] = [];
  readonly first: { readonly source: number; readonly target: number };
  /** Each source's id, and each term's target id. */
  private readonly ids = new Map<LearnedSource | LearnedTerm, number>();
  private readonly termOfSource = new Map<number, LearnedTerm>();
  private readonly matchers = new Map<string, TermMatcher<LearnedSource>>();

  constructor(
    config: ModelConfig,
    private readonly tokenizer: MarianTokenizer,
    readonly terms: readonly LearnedTerm[],
  ) {
    this.first = firstNewIds(config);
    for (const term of terms) {
      const id = term.piece ? this.first.target + this.rows.push(term.piece) - 1 : this.basePiece(term);
      if (id === undefined)
        throw new UserError(`The model's terms do not fit its vocabulary, which lacks ${term.target}.`);
      this.ids.set(term, id);
      for (const source of term.sources) {
        this.ids.set(source, this.first.source + this.rows.push(sourceRow(source)) - 1);
        this.termOfSource.set(this.idOf(source), term);
      }
    }
    if (this.rows.some((row) => row.embedding.length !== config.width)) {
      throw new UserError("The model's terms were taught to a model of another size.");
    }
  }

  idOf(item: LearnedSource | LearnedTerm): number {
    return this.ids.get(item)!;
  }

  /** The id of a target that the base vocabulary has as one piece. */
  basePiece({ language, target }: Pick<LearnedTerm, 'language' | 'target'>): number | undefined {
    return this.tokenizer.target.id(pieceOf(this.tokenizer.target, language, target));
  }

  readonly isOrdinaryWord = (word: string): boolean => this.tokenizer.source.spm.score(WORD_START + word) !== undefined;

  encode(text: string, language: Language, target: Language): Token[] {
    if (this.terms.length === 0) return this.tokenizer.source.encode(text);
    const inserts = this.matcher(language, target)
      .find(text)
      .map((match) => ({ ...match, id: this.idOf(match.value), ending: match.plural ? PLURAL_ENDING : undefined }));
    return splice(this.tokenizer.source, language, text, inserts);
  }

  /** A translation as the model would have written it, with a piece for each of these terms. */
  encodeTarget(text: string, language: Language, terms: readonly LearnedTerm[]): Token[] {
    const inserts = findTargets(
      terms.map((term) => term.target),
      language,
    )(text).map((match) => ({
      ...match,
      id: this.idOf(terms.find((term) => term.target === match.target)!),
    }));
    return splice(this.tokenizer.target, language, text, inserts);
  }

  /** The terms that a prompt calls for, each as often as any one of its languages has it. */
  termsIn(prompt: readonly PromptToken[]): LearnedTerm[] {
    const called: LearnedTerm[] = [];
    const seen: { term: LearnedTerm; language?: Language }[] = [];
    for (const { id, language } of prompt) {
      const term = this.termOfSource.get(id);
      if (!term) continue;
      seen.push({ term, language });
      const inLanguage = seen.filter((other) => other.term === term && other.language === language).length;
      if (inLanguage > called.filter((other) => other === term).length) called.push(term);
    }
    return called;
  }

  /** Writes each term as it was taught, not normalised, and says where. `<unk>` is written as `unknown`. */
  decode(ids: Ids, called: readonly LearnedTerm[], unknown = ''): TextWithTerms {
    const written: LearnedTerm[] = [];
    const pieces = ids.map((id) => {
      const term = called.find((candidate) => this.idOf(candidate) === id);
      if (!term) return id === this.tokenizer.target.unknownId ? unknown : this.tokenizer.target.piece(id);
      written.push(term);
      return writingOf(term.language).spaced ? WORD_START + PLACEHOLDER : PLACEHOLDER;
    });
    const [opening, ...following] = this.tokenizer.target.decodePieces(pieces).split(PLACEHOLDER);
    let text = opening;
    const terms = written.map(({ language, target }, i): Span => {
      if (OPENING_MARK.test(text)) text = text.trimEnd();
      const start = codePointLength(text);
      const opensSentence = text === '' && writingOf(language).spaced && /^\p{Ll}+\b/u.test(target);
      text += opensSentence ? target[0].toLocaleUpperCase(language) + target.slice(1) : target;
      const end = codePointLength(text);
      text += following[i];
      return [start, end];
    });
    return { text, terms };
  }

  private matcher(language: Language, target: Language): TermMatcher<LearnedSource> {
    const key = `${language} ${target}`;
    if (!this.matchers.has(key)) {
      const entries = this.terms
        .filter((term) => term.language === target)
        .flatMap((term) => term.sources.filter((source) => source.language === language))
        .map((source) => ({ text: source.text, value: source }));
      this.matchers.set(key, new TermMatcher(language, entries, this.isOrdinaryWord));
    }
    return this.matchers.get(key)!;
  }
}
