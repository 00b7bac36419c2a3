// Sample text, written by a language model. The built-in model never saw the word "Okinawa" in training.
import type { Language, Row, Texts } from '../core/rows/row.ts';

export const SAMPLE_PAIR: Texts = { en: 'My sister reads a book every night.', zh: '我姐姐每天晚上看书。' };
export const SAMPLE_WITH_TERM: Texts = { en: 'I want to go to Okinawa.' };

const SAMPLE_INPUTS: readonly Texts[] = [
  SAMPLE_PAIR,
  { en: 'It will rain tomorrow.', zh: '明天会下雨。' },
  SAMPLE_WITH_TERM,
];

/** The examples that a model with these sources can read. */
export function sampleInputs(sources: readonly Language[]): Texts[] {
  return SAMPLE_INPUTS.filter((texts) => Object.keys(texts).every((language) => sources.includes(language)));
}

const meta = { origin: 'model-written sample' };

/** Loose pairs: the two sides share the term but do not say quite the same thing. The last is left to be marked. */
export const SAMPLE_ROWS: readonly Row[] = [
  {
    meta,
    texts: { en: 'We went to Okinawa last summer.', ja: '去年の夏、家族みんなで沖縄に行きました。' },
    terms: [{ en: [11, 18], ja: [11, 13] }],
  },
  {
    meta,
    texts: { en: 'Okinawa is warm even in winter, people say.', ja: '沖縄は冬でも暖かい。' },
    terms: [{ en: [0, 7], ja: [0, 2] }],
  },
  {
    meta,
    texts: { en: 'My aunt lives in Okinawa.', zh: '我阿姨住在冲绳。', ja: '叔母は十年前から沖縄に住んでいる。' },
    terms: [{ en: [17, 24], zh: [5, 7], ja: [8, 10] }],
  },
  { meta, texts: { en: 'Have you ever visited Okinawa?', ja: 'いつか沖縄を訪れてみたいですね。' }, terms: [] },
];
