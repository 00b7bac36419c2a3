// What the page asks of a model while rows are being marked.
import { DeviceError, UserError } from '../../core/errors.ts';
import type { Language, Span, Texts } from '../../core/rows/row.ts';
import { trimSpan } from '../../core/rows/spans.ts';
import { maskTarget, maskTokens } from '../../core/tokenizer/mask.ts';
import { sourcesOf } from '../../core/tokenizer/prompt.ts';
import type { MaskedToken } from '../../core/tokenizer/token.ts';
import { measureLosses } from '../../engine/training/loss.ts';
import { idsOf, type Model } from '../model.ts';
import type { Host } from './host.ts';

export interface TargetRequest {
  readonly texts: Texts;
  readonly target: Language;
  readonly spans: readonly Span[];
  readonly context: number;
}

export interface ScoredTarget {
  /** With `</s>`. A term that the model was taught is one token. */
  readonly tokens: readonly MaskedToken[];
  /** Each token's negative log-probability, given the sources and the tokens before it. */
  readonly losses?: Float32Array;
  /** Why there are no losses. */
  readonly problem?: string;
}

export interface CorpusJobs {
  scoreTarget(modelId: string, request: TargetRequest): Promise<ScoredTarget>;
}

async function withLosses(model: Model, { texts, target, spans, context }: TargetRequest): Promise<ScoredTarget> {
  const { lexicon, profile, tokenizer } = model;
  const text = texts[target];
  const sources = sourcesOf(profile, texts).slice(0, profile.mix === 'many-to-one' ? 1 : undefined);
  const prompt = model.prompt(Object.fromEntries(sources.map((source) => [source, texts[source]])), target, lexicon);
  const tokens = [...lexicon.encodeTarget(text, target, lexicon.termsIn(prompt)), tokenizer.eos];
  model.checkLength(prompt, 'The source');
  model.checkLength(tokens, 'The target');
  const ids = idsOf(tokens);
  // Terms' pieces follow the base vocabulary, and are left out of the running as far as this text allows.
  const open = Math.max(lexicon.first.target, Math.max(...ids) + 1);
  const [losses] = await measureLosses(model.network, [{ source: idsOf(prompt), target: ids }], open);
  const trimmed = spans.map((span) => trimSpan(text, span));
  return { tokens: maskTokens(tokens, trimmed, context), losses };
}

/** A row that the model cannot read, such as one with no source yet, still has its tokens and mask. */
export async function scoreTarget(model: Model, request: TargetRequest): Promise<ScoredTarget> {
  try {
    return await withLosses(model, request);
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof DeviceError) throw error;
    const { texts, target, spans, context } = request;
    return { tokens: maskTarget(model.tokenizer, texts[target], spans, context), problem: error.message };
  }
}

export function corpusJobs({ models }: Host): CorpusJobs {
  return { scoreTarget: (modelId, request) => models.use(modelId, (model) => scoreTarget(model, request)) };
}
