// The examples that train a term's pieces: carriers with the term put in, and the user's own pairs.
import { fill } from '../../core/carriers/frames.ts';
import { inputsOf } from '../../core/mixes.ts';
import type { Language } from '../../core/rows/row.ts';
import { spansOf, spanToUtf16, trimSpan } from '../../core/rows/spans.ts';
import type { LearnedSource, LearnedTerm } from '../../core/terms/term-file.ts';
import { maskTokens } from '../../core/tokenizer/mask.ts';
import { buildPrompt } from '../../core/tokenizer/prompt.ts';
import type { Token } from '../../core/tokenizer/token.ts';
import type { Example } from '../../engine/training/loss.ts';
import { idsOf, type Model } from '../model.ts';
import { type Lexicon, PLURAL_ENDING } from '../terms/lexicon.ts';
import { splice } from '../terms/splice.ts';
import type { Carrier } from './carriers.ts';

/** `span` weighs the term and the token after it, as in the paper, and `other` all the rest. */
const CARRIER_WEIGHTS = { span: 1, other: 0.6 };
/** The user's pairs may be loose, so they count for less, and outside the span not at all. */
const PAIR_WEIGHTS = { span: 0.2, other: 0 };

function weigh(
  model: Model,
  tokens: Token[],
  id: number,
  { span, other }: typeof CARRIER_WEIGHTS,
): Omit<Example, 'source'> {
  const spans = tokens.filter((token) => token.id === id).map(({ start, end }) => [start, end] as const);
  const masked = maskTokens([...tokens, model.tokenizer.eos], spans, 1);
  return { target: idsOf(masked), weights: masked.map((token) => (token.weight ? span : other)) };
}

export function carrierExample(
  model: Model,
  lexicon: Lexicon,
  term: LearnedTerm,
  source: LearnedSource,
  carrier: Carrier,
): Example {
  const { tokenizer, profile } = model;
  const { frame } = carrier;
  const put = (
    side: 'source' | 'target',
    language: Language,
    around: Carrier | typeof frame,
    text: string,
    id: number,
  ): Token[] => {
    const start = around.before.length;
    const ending = side === 'source' && frame.kind === 'plural' ? PLURAL_ENDING : undefined;
    return splice(tokenizer[side], language, fill(around, text), [{ start, end: start + text.length, id, ending }]);
  };
  const prompt = buildPrompt(tokenizer, profile, { [source.language]: source.text }, term.language, () =>
    put('source', source.language, frame, source.text, lexicon.idOf(source)),
  );
  const id = lexicon.idOf(term);
  const target = put('target', term.language, carrier, term.target, id);
  return { source: idsOf(prompt), ...weigh(model, target, id, CARRIER_WEIGHTS) };
}

/** One for each input of each pair in which the term's source is found. */
export function pairExamples(model: Model, lexicon: Lexicon, term: LearnedTerm): Example[] {
  const { language } = term;
  const id = lexicon.idOf(term);
  return term.examples.flatMap((row) => {
    const text = row.texts[language];
    const inserts = spansOf(row, language)
      .map((span) => spanToUtf16(text, trimSpan(text, span)))
      .sort(([a], [b]) => a - b)
      .filter(([start], i, all) => i === 0 || start >= all[i - 1][1])
      .map(([start, end]) => ({ start, end, id }));
    const target = weigh(model, splice(model.tokenizer.target, language, text, inserts), id, PAIR_WEIGHTS);
    return inputsOf(model.profile, row.texts)
      .map((input) => model.prompt(input, language, lexicon))
      .filter((prompt) => lexicon.termsIn(prompt).includes(term))
      .filter((prompt) => Math.max(prompt.length, target.target.length) <= model.config.positions)
      .map((prompt) => ({ source: idsOf(prompt), ...target }));
  });
}
