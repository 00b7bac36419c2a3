import type { TextWithTerms, TranslatedSentence } from '../contract.ts';
import type { Span } from '../rows/row.ts';
import { codePointLength } from '../rows/spans.ts';

export function assemble(sentences: readonly TranslatedSentence[]): TextWithTerms {
  const terms: Span[] = [];
  let length = 0;
  for (const sentence of sentences) {
    length += codePointLength(sentence.gap);
    for (const [start, end] of sentence.terms) terms.push([length + start, length + end]);
    length += codePointLength(sentence.text);
  }
  return { text: sentences.map(({ gap, text }) => gap + text).join(''), terms };
}
