import { describe, expect, test } from 'vitest';
import { examplesOf, inputsOf, measuredInputs } from '../../../src/core/mixes.ts';
import { withGenerated } from '../../../src/core/rows/generated.ts';
import { promptPattern } from '../../../src/core/tokenizer/prompt.ts';
import { gapsOf, takeCensus, workloadOf } from '../../../src/core/training/census.ts';
import { planTraining } from '../../../src/core/training/plan.ts';
import { sampleCorpus } from '../../../src/core/training/sample-corpus.ts';
import { epochOrder, rateAt } from '../../../src/core/training/schedule.ts';
import { configOf, SIZES } from '../../../src/core/training/sizes.ts';
import { splitRows, withPaperGaps } from '../../../src/core/training/split.ts';
import { planExperiment } from '../../../src/core/training/systems.ts';
import { experimentFiles } from '../../../src/core/training/tables.ts';

const LANGUAGES = { sources: ['en', 'zh'], target: 'ja' };
const row = (texts, doc) => ({ texts, terms: [], doc });
const numbered = (count, docOf = () => undefined) =>
  Array.from({ length: count }, (_, i) => row({ en: `e${i}`, zh: `z${i}`, ja: `j${i}` }, docOf(i)));

// Sections 4.1 and 4.2 of the paper, for the three kinds of row in its Table 1. The count is for its million rows.
describe.each([
  ['single', ['en'], ['en'], [], 600_000, ['en']],
  ['concat', ['en <CONCAT> zh'], [], [], 200_000, ['en+zh']],
  ['null', ['en <CONCAT> zh'], ['en <CONCAT> <NULL>'], ['<NULL> <CONCAT> zh'], 1_000_000, ['en', 'zh', 'en+zh']],
  // A row with a gap gives nothing until it is filled, and then what a three-way row gives.
  ['pseudo', ['en <CONCAT> zh'], [], [], 1_000_000, ['en+zh']],
  ['many-to-one', ['<EN2JA> en', '<ZH2JA> zh'], ['<EN2JA> en'], ['<ZH2JA> zh'], 1_200_000, ['en', 'zh']],
  ['tagged', ['<ENZH2JA> en <CONCAT> zh'], ['<EN2JA> en'], ['<ZH2JA> zh'], 1_000_000, ['en', 'zh', 'en+zh']],
  [
    'tagged-overlap',
    ['<ENZH2JA> en <CONCAT> zh', '<EN2JA> en', '<ZH2JA> zh'],
    ['<EN2JA> en'],
    ['<ZH2JA> zh'],
    1_400_000,
    ['en', 'zh', 'en+zh'],
  ],
])('the %s mix', (mix, fromBoth, fromEnglish, fromChinese, examples, measured) => {
  const direction = { mix, sources: mix === 'single' ? ['en'] : ['en', 'zh'] };
  const prompts = (texts) =>
    inputsOf(direction, texts).map((input) => promptPattern(direction, Object.keys(input), 'ja').join(' '));

  test("makes the paper's examples", () => {
    expect(prompts({ en: 'e', zh: 'z', ja: 'j' })).toEqual(fromBoth);
    expect(prompts({ en: 'e', ja: 'j' })).toEqual(fromEnglish);
    expect(prompts({ en: ' ', zh: 'z', ja: 'j' })).toEqual(fromChinese);
    const census = takeCensus(withPaperGaps(numbered(100), LANGUAGES, 1));
    expect(10_000 * workloadOf(census, direction, 'ja').examples).toBe(examples);
  });

  test('is scored in the cells of Table 2 that are not N/A', () => {
    expect(measuredInputs(direction).map((input) => input.join('+'))).toEqual(measured);
  });
});

test.each([
  ['tagged-overlap', ['en, en+zh, en, zh']],
  ['many-to-one', ['en, zh']],
  ['tagged', ['en+zh']],
  ['concat', ['en+zh']],
])(
  'under %s, generated Chinese adds no example, and takes turns with the real input if there is one',
  (mix, wanted) => {
    const direction = { mix, sources: ['en', 'zh'] };
    const filled = withGenerated(row({ en: 'e', ja: 'j' }), 'zh', 'z');
    const examples = examplesOf(direction, filled.texts, filled.meta.generated);
    expect(examples.map((turns) => turns.map((input) => Object.keys(input).join('+')).join(', '))).toEqual(wanted);
    const count = (rows) => workloadOf(takeCensus(rows), direction, 'ja').examples;
    expect(count([...numbered(1), filled])).toBe(count(numbered(1)) + 1);
  },
);

describe('splitting', () => {
  test("the paper's gaps are 20%, 40% and 40%", () => {
    const gaps = gapsOf(takeCensus(withPaperGaps(numbered(50), LANGUAGES, 1)), ['en', 'zh'], 'ja');
    expect(gaps).toEqual([
      { sources: ['en', 'zh'], rows: 10 },
      { sources: ['en'], rows: 20 },
      { sources: ['zh'], rows: 20 },
    ]);
  });

  test('no document is in two parts', () => {
    const {
      train,
      dev,
      test: held,
      counts,
    } = splitRows({ rows: numbered(600, (i) => `d${i % 40}`) }, LANGUAGES, 1, true);
    const documents = [train, dev, held].flatMap((rows) => [...new Set(rows.map(({ doc }) => doc))]);
    expect(documents).toHaveLength(40);
    expect(counts).toEqual({ train: 540, dev: 30, test: 30, byDocument: true, unusable: 0, overlapping: 0 });
  });

  test('one long document is split by row, and a small corpus not at all', () => {
    expect(splitRows({ rows: numbered(300, () => 'one') }, LANGUAGES, 1).counts).toMatchObject({
      train: 280,
      dev: 20,
      byDocument: false,
    });
    expect(splitRows({ rows: numbered(50) }, LANGUAGES, 1).counts).toMatchObject({ train: 50, dev: 0 });
    expect(() => splitRows({ rows: numbered(50) }, LANGUAGES, 1, true)).toThrow('give a test file');
  });

  test('overlap is removed whatever its spelling, but a common sentence is no leak', () => {
    const dev = [row({ en: 'Good morning.', ja: 'おはよう。' }), row({ en: 'Yes.', ja: 'はい。' })];
    const leaks = [
      row({ en: 'ＧＯＯＤ morning!', ja: 'お早う' }),
      row({ zh: '早', ja: 'おはよう' }),
      row({ en: 'yes', ja: 'はい' }),
    ];
    const common = Array.from({ length: 6 }, (_, i) => row({ en: 'Yes.', ja: `そう${i}` }));
    const { train, counts } = splitRows({ rows: [...leaks, ...common, row({ en: 'Alone.' })], dev }, LANGUAGES, 1);
    expect(train.map(({ texts }) => texts)).toEqual(common.map(({ texts }) => texts));
    expect(counts).toMatchObject({ overlapping: 3, unusable: 1, dev: 2 });
    expect(() => splitRows({ rows: dev, dev }, LANGUAGES, 1)).toThrow('Every training row');
  });
});

describe('planning', () => {
  const census = takeCensus(sampleCorpus(300));
  const english = { profile: { sources: ['en'], targets: ['ja'], mix: 'single' }, config: configOf(SIZES.tiny, 500) };

  test('a model keeps its own sources unless another is asked for', () => {
    expect(planTraining(census, { size: 'tiny' })).toMatchObject({ ...LANGUAGES, mix: 'tagged-overlap' });
    expect(planTraining(census, {}, english)).toMatchObject({ sources: ['en'], mix: 'single', added: [] });
    expect(planTraining(census, { sources: ['zh'] }, english)).toMatchObject({
      ...LANGUAGES,
      mix: 'tagged-overlap',
      added: ['zh'],
    });
  });

  test.each([
    [{ size: 'tiny', mix: 'single' }, 'Choose en or zh'],
    [{ size: 'tiny', sources: ['de'] }, 'No row has both de and ja'],
    [{ size: 'tiny', sources: ['ja'] }, 'ja is the target'],
    [{ size: 'tiny', target: 'fr' }, 'No row has fr'],
    [{ size: 'tiny', sources: ['en'], mix: 'pseudo' }, 'needs two sources'],
    [{ target: 'zh' }, 'translates into ja, not zh'],
  ])('%o is refused', (options, message) => {
    expect(() => planTraining(census, options, english)).toThrow(message);
  });

  test("an experiment has Table 2's systems, all with one regimen", () => {
    const { systems } = planExperiment(census, { size: 'tiny', epochs: 3, full: true });
    expect(systems).toHaveLength(13);
    expect(new Set(systems.map(({ plan }) => JSON.stringify(plan.regimen))).size).toBe(1);
    expect(systems[0].plan.regimen).toMatchObject({ epochs: 3, patience: 0 });
  });

  test('the rate rises, holds and falls, and each epoch has its own order', () => {
    const rate = (step) => rateAt({ learningRate: 1, warmup: 10 }, step, step / 1000);
    expect([0, 4, 9, 300, 650].map(rate)).toEqual([0.1, 0.5, 1, 1, 0.5]);
    expect(epochOrder(20, 1, 0).toSorted((a, b) => a - b)).toEqual([...Array(20).keys()]);
    expect(epochOrder(20, 1, 1)).not.toEqual(epochOrder(20, 1, 0));
  });
});

test('tables mark only significant gains, and keep sentences as text', () => {
  const against = (input, bleu, p) => ({
    input,
    bleu,
    chrf: 50,
    baseline: { bleu: 20, chrf: 50, pValues: { bleu: p, chrf: 1 } },
  });
  const scores = [against(['en'], 10, 0.001), against(['zh'], 30, 0.02), against(['en', 'zh'], 30, 0.001)];
  const files = experimentFiles({
    ...LANGUAGES,
    epochs: 1,
    split: { test: 1 },
    systems: [{ id: 'tagged', mix: 'tagged', sources: ['en', 'zh'], corpus: 'gapped', examples: 5, scores }],
    helped: { system: 'tagged', sentences: [{ texts: { en: '=1+1', zh: '<b>|', ja: 'j' }, outputs: [] }] },
    texts: {},
  });
  const text = (name) => new TextDecoder().decode(files.get(name));
  expect(text('tables.md')).toContain('| tagged | 5 | 10.00 | 30.00 | 30.00 ‡ | 50.00 | 50.00 | 50.00 |');
  expect(text('tables.md')).toContain(String.raw`\<b\>\|`);
  expect(text('tables.csv')).toContain(",'=1+1,");
});
