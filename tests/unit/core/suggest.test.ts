// The sentences are model-written.
import { describe, expect, test } from 'vitest';
import { markOccurrences } from '../../../src/core/corpus/mark-occurrences.ts';
import { sliceSpan } from '../../../src/core/rows/spans.ts';
import { glossaryRow } from '../../../src/core/terms/term.ts';
import { suggestNewWords } from '../../../src/jobs/suggest/new-words.ts';

const rowsOf = (target, texts) => texts.map((text) => ({ texts: { de: 'Ein Satz.', [target]: text }, terms: [] }));
const textsOf = (suggestions) => suggestions.map(({ text }) => text);

const REFERENCE = ['船が運河を通った。', '大臣は港に着いた。', '会議で話しました。'];
const ROWS = rowsOf('ja', [
  '𠮷田はグジュマンドラの港に着いた。',
  'グジュマンドラで会議。グジュマンドラの船。',
  'スエズ運河を船が通った。',
  '大臣はスエズ運河に着いた。',
  'ジャン・ピエールは3月に話しました。',
]);
const request = { rows: ROWS, target: 'ja', reference: REFERENCE };

describe('new words', () => {
  test('come whole, those with more examples first, and without what the reference has', async () => {
    const found = await suggestNewWords(request);
    expect(Object.fromEntries(found.slice(0, 3).map(({ text, examples }) => [text, examples]))).toEqual({
      グジュマンドラ: 2,
      スエズ: 2,
      スエズ運河: 2,
    });
    expect(textsOf(found)).toContain('ジャン・ピエール');
    expect(textsOf(found).filter((text) => ['運河', '大臣', 'ジャン', 'ドラ', '月'].includes(text))).toEqual([]);
  });

  test('each has a sample that shows it, and can be marked in as many rows as it claims', async () => {
    for (const { text, examples, sample } of await suggestNewWords(request)) {
      expect(sliceSpan(sample.texts.ja, sample.span)).toBe(text);
      const marked = markOccurrences(ROWS, [glossaryRow({ ja: text })]).filter((row) => row.terms.length > 0);
      expect(marked).toHaveLength(examples);
    }
  });

  test('leave out what is marked or rejected, with its pieces, and rows without a source', async () => {
    const rows = [
      ...markOccurrences(ROWS.slice(0, 1), [glossaryRow({ ja: 'グジュマンドラ' })]),
      ...ROWS.slice(1),
      { texts: { ja: 'ポロンナルワに着いた。' }, terms: [] },
    ];
    const found = textsOf(await suggestNewWords({ ...request, rows, excluded: ['ジャン・ピエール'] }));
    expect(found).toContain('スエズ');
    expect(found.join()).not.toMatch(/グジュ|ジャン|ピエール|ポロン/);
  });

  test('in a language with spaces, are names, hyphenated words and new words in their usual case', async () => {
    const rows = rowsOf('en', [
      'The ship left the Suez Canal Authority.',
      'Dredgers came to Kinkaku-ji.',
      "The canal's dredgers left.",
    ]);
    const reference = ['The ship came to the canal.', 'The authority left the ship.'];
    const found = await suggestNewWords({ rows, target: 'en', reference });
    expect(textsOf(found)).toEqual(['dredgers', 'Suez Canal Authority', 'Kinkaku-ji']);
  });

  test('need a reference in their language, and can be cancelled', async () => {
    await expect(suggestNewWords({ ...request, reference: [] })).rejects.toThrow('no text in the target language');
    const controller = new AbortController();
    const cancelled = suggestNewWords(request, { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(cancelled).rejects.toBe(controller.signal.reason);
  });
});
