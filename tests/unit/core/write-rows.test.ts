import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRows } from '../../../src/core/formats/read-rows.ts';
import { ROW_FORMATS, writeRows } from '../../../src/core/formats/write-rows.ts';
import type { Row } from '../../../src/core/rows/row.ts';
import { codePointLength } from '../../../src/core/rows/spans.ts';

const AWKWARD = [
  '"',
  '""',
  '\t',
  '\n',
  '\r\n',
  '\r',
  ',',
  ';',
  '|',
  ' ',
  '\\',
  '\u2028',
  '{',
  '=',
  '𠮷',
  'é',
  '猫',
  'cat',
];
const anyText = fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1 }).filter((text) => text.trim() !== '');
/** What a table keeps of an unmarked cell. */
const tidyText = anyText.map((text) => text.trim().replaceAll('\r', ''));

function rowsOf(text: fc.Arbitrary<string>, minMarks: number): fc.Arbitrary<Row> {
  const texts = fc.dictionary(fc.constantFrom('en', 'ja', 'zh-Hant'), text, { minKeys: 1, noNullPrototype: true });
  return texts.chain((chosen) => {
    const marks = Object.entries(chosen).map(([language, value]) =>
      fc
        .uniqueArray(fc.nat(codePointLength(value)), { minLength: 2, maxLength: 2 })
        .map((ends) => ({ [language]: [Math.min(...ends), Math.max(...ends)] as const })),
    );
    return fc.record(
      {
        id: tidyText,
        doc: tidyText,
        meta: fc.record({ score: fc.nat(), note: anyText }),
        texts: fc.constant(chosen),
        terms: fc.array(fc.oneof(...marks), { minLength: minMarks, maxLength: 2 }),
      },
      { requiredKeys: ['texts', 'terms'] },
    );
  });
}

test.each(ROW_FORMATS)('rows written as %s read back the same', (format) => {
  const row = format === 'jsonl' ? rowsOf(anyText, 0) : fc.oneof(rowsOf(tidyText, 0), rowsOf(anyText, 1));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), (rows) => {
      expect(readRows(`rows.${format}`, writeRows(rows, format)).rows).toEqual(rows);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('ordinary rows are written plainly', () => {
  const rows: Row[] = [
    { texts: { en: 'a "cat"', ja: '猫' }, terms: [{ ja: [0, 1] }] },
    { texts: { ja: '犬' }, terms: [] },
  ];
  const [jsonl, tsv] = ROW_FORMATS.map((format) => new TextDecoder().decode(writeRows(rows, format)));
  expect(jsonl).toBe('{"en":"a \\"cat\\"","ja":"猫","terms":[{"ja":[0,1]}]}\n{"ja":"犬"}\n');
  expect(tsv).toBe('en\tja\tterms\na "cat"\t猫\t[{"ja":[0,1]}]\n\t犬\t\n');
});
