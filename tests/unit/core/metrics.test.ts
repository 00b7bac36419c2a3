import { describe, expect, test } from 'vitest';
import { scoreCorpus, scoreReport } from '../../../src/core/metrics/score.ts';
import { type Tokenization, tokenizationOf, tokenize } from '../../../src/core/metrics/tokenize.ts';
import { jsonFixture } from './fixtures.ts';

type Corpus = { hypotheses: string[]; references: string[] };
type Paired = { score: number; halfWidth: number; baseline: number; p: number };

const { tokens, corpora, paired } = jsonFixture<{
  tokens: { text: string; tokenization: Tokenization; tokens: string[] }[];
  corpora: (Corpus & { name: string; language: string; bleu: number; chrf: number })[];
  paired: Corpus & { baseline: string[]; bleu: Paired; chrf: Paired };
}>('scores.json');

test("tokens equal sacreBLEU's", () => {
  expect(tokens.map((item) => ({ ...item, tokens: tokenize(item.text, item.tokenization) }))).toEqual(tokens);
});

test('the language chooses the tokenisation', () => {
  expect(['ja', 'zh', 'zh-Hant', 'en-GB', 'de'].map(tokenizationOf)).toEqual(['char', 'zh', 'zh', '13a', '13a']);
});

test.each(corpora)("scores equal sacreBLEU's: $name", ({ hypotheses, references, language, bleu, chrf }) => {
  const scores = scoreCorpus(hypotheses, references, language);
  expect(scores.bleu).toBeCloseTo(bleu, 8);
  expect(scores.chrf).toBeCloseTo(chrf, 8);
});

test('corpora that do not line up are refused', () => {
  expect(() => scoreCorpus(['a'], ['a', 'b'], 'en')).toThrow('1 translations and 2 references');
  expect(() => scoreCorpus([], [], 'en')).toThrow('no sentences');
  expect(() => scoreReport({ hypotheses: ['a'], references: ['a'], baseline: [], language: 'en' })).toThrow(
    '0 baseline',
  );
});

describe('the report', () => {
  const request = { ...paired, language: 'en' };
  const report = scoreReport(request);

  // The two draw different random numbers, so they agree only to within sampling error.
  test.each(['bleu', 'chrf'] as const)("the interval and p-value of %s agree with sacreBLEU's", (name) => {
    const { score, baseline, halfWidth, p } = paired[name];
    const { low, high } = report.intervals[name];
    expect(report[name]).toBeCloseTo(score, 8);
    expect(report.baseline?.[name]).toBeCloseTo(baseline, 8);
    expect((high - low) / 2 / halfWidth).toBeCloseTo(1, 1);
    expect(Math.abs((high + low) / 2 - score)).toBeLessThan(halfWidth / 5);
    expect(Math.abs(report.baseline!.pValues[name] - p)).toBeLessThan(3 * Math.sqrt(p / 1000));
  });

  test('a system does not differ from itself', () => {
    expect(scoreReport({ ...request, baseline: request.hypotheses }).baseline?.pValues).toEqual({ bleu: 1, chrf: 1 });
  });

  test('the seed fixes the result, and is in the signature', () => {
    const reseeded = scoreReport({ ...request, baseline: undefined, seed: 2 });
    expect(scoreReport(request)).toEqual(report);
    expect(reseeded.intervals).not.toEqual(report.intervals);
    expect(reseeded.baseline).toBeUndefined();
    expect(reseeded.signatures.bleu).toBe('nrefs:1|bs:1000|seed:2|case:mixed|eff:no|tok:13a|smooth:exp|impl:yakugo');
  });
});
