// From marks on a target text to a loss weight for each of its tokens (Goto et al.).
import type { Span } from '../rows/row.ts';
import { trimSpan } from '../rows/spans.ts';
import type { MarianTokenizer } from './marian-tokenizer.ts';
import { WORD_START } from './normalizer.ts';
import type { MaskedToken, Token } from './token.ts';

/**
 * Weight 1 for each token that a span touches, and for the `context` tokens after it, which may include `</s>`.
 * A lone ▁ counts with the token after it: it is how the vocabulary opens that word, so the model must write it to
 * reach the term at all.
 */
export function maskTokens(tokensWithEos: readonly Token[], spans: readonly Span[], context: number): MaskedToken[] {
  const touched = tokensWithEos.map((token) =>
    spans.some(([start, end]) => Math.max(start, token.start) < Math.min(end, token.end)),
  );
  let lastMarked = -Infinity;
  return tokensWithEos.map((token, index) => {
    const marked = touched[index] || (token.piece === WORD_START && touched[index + 1]);
    if (marked) lastMarked = index;
    const follows = !marked && lastMarked >= 0 && index - lastMarked <= context;
    return { ...token, weight: marked || follows ? 1 : 0, context: follows };
  });
}

/** The text's tokens and `</s>`, with their weights. */
export function maskTarget(
  tokenizer: MarianTokenizer,
  text: string,
  spans: readonly Span[],
  context: number,
): MaskedToken[] {
  // A piece's range includes the space before it, so a mark with a stray space at its end would take the next word.
  const trimmed = spans.map((span) => trimSpan(text, span));
  return maskTokens([...tokenizer.target.encode(text), tokenizer.eos], trimmed, context);
}
