import { sliceSpan } from '../rows/spans.ts';
import type { Token } from './token.ts';

/**
 * What to show for a token of `text`: the characters as typed, without the space before them, so each byte of a
 * fallback character shows that character. Tags, `</s>` and a lone ▁ have none, and show as the vocabulary spells them.
 */
export function tokenLabel(token: Token, text: string): string {
  return sliceSpan(text, [token.start, token.end]).trim() || token.piece;
}
