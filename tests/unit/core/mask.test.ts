import { expect, test } from 'vitest';
import type { Span } from '../../../src/core/rows/row.ts';
import { codePointLength } from '../../../src/core/rows/spans.ts';
import { MarianTokenizer } from '../../../src/core/tokenizer/marian-tokenizer.ts';
import { maskTarget, maskTokens } from '../../../src/core/tokenizer/mask.ts';
import type { MaskedToken } from '../../../src/core/tokenizer/token.ts';
import { starterFolder } from './fixtures.ts';

const tokenizer = new MarianTokenizer(starterFolder);

/** The tokens of weight 1, with those that only follow a mark in brackets. */
function counted(tokens: MaskedToken[]): string {
  return tokens.flatMap(({ piece, weight, context }) => (weight ? [context ? `(${piece})` : piece] : [])).join(' ');
}

/** Masks a text whose marks are written [like this]. */
function mask(marked: string, context: number): string {
  const parts = marked.split(/[[\]]/);
  const offset = (index: number) => codePointLength(parts.slice(0, index).join(''));
  const spans = parts.flatMap((_, index): Span[] => (index % 2 ? [[offset(index), offset(index + 1)]] : []));
  return counted(maskTarget(tokenizer, parts.join(''), spans, context));
}

test("the paper's example", () => {
  let end = 0;
  const tokens = ['The', ' S', 'C', 'A', ' said', ' on', ' Saturday', ''].map((text, id) => {
    end += text.length;
    return { id, piece: text.replace(' ', '▁') || '</s>', start: end - text.length, end };
  });
  expect(maskTokens(tokens, [[4, 7]], 1).map(({ weight }) => weight)).toEqual([0, 1, 1, 1, 1, 0, 0, 0]);
  expect(counted(maskTokens(tokens, [[4, 7]], 0))).toBe('▁S C A');
});

test.each([
  ['a mark that cuts a token covers it', 'I have t[h]e book', 0, '▁the'],
  ['the context reaches the end of sentence', 'I have the [book]', 3, '▁book (</s>)'],
  ['a stray space does not take the next word', 'I have[ the ]book', 0, '▁the'],
  ['a mark on space alone marks nothing', 'I have[ ]the book', 2, ''],
  ['no mark, no weight', 'I have the book', Infinity, ''],
  ['a mark within the context of another stays a mark', '[I] [have] the book', 1, '▁I ▁have (▁the)'],
  ['the context is counted again after each mark', '[I] have the [book] on it', 1, '▁I (▁have) ▁book (▁on)'],
  ['a character in byte fallback covers all its bytes', 'the😀[𠮷]は', 1, '<0xF0> <0xA0> <0xAE> <0xB7> (は)'],
  ['a character that normalises to several pieces covers them all', 'the[㍿]', 0, '株 式 会社'],
  ['a lone ▁ that opens the sentence counts with the term', '[𠮷]は', 0, '▁ <0xF0> <0xA0> <0xAE> <0xB7>'],
  ['a lone ▁ that opens a word counts with the term', 'the [𠮷]', 0, '▁ <0xF0> <0xA0> <0xAE> <0xB7>'],
  ['a lone ▁ before unmarked text does not', '𠮷[は] 𠮷', 0, 'は'],
])('%s', (_, marked, context, wanted) => {
  expect(mask(marked, context)).toBe(wanted);
});
