import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { glossaryOf } from '../../../src/core/corpus/glossary.ts';
import { exportRows } from '../../../src/core/formats/export-rows.ts';
import { readRows } from '../../../src/core/formats/read-rows.ts';
import { ROW_FORMATS, writeRows } from '../../../src/core/formats/write-rows.ts';
import type { Row } from '../../../src/core/rows/row.ts';
import { codePointLength } from '../../../src/core/rows/spans.ts';
import { glossaryRow } from '../../../src/core/terms/term.ts';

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
  ...Array.from("+-@'<&\v\x01\x85\uFFFD\uFFFF"),
  ']]>',
  '_x000D_',
  '__proto__',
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

test.each(['jsonl', 'tsv', 'xlsx', 'tmx'] as const)(
  'rows written as %s read back the same',
  async (format) => {
    const isTable = format === 'tsv' || format === 'xlsx';
    const row = isTable ? fc.oneof(rowsOf(tidyText, 0), rowsOf(anyText, 1)) : rowsOf(anyText, 0);
    await fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), async (rows) => {
        expect((await readRows(`rows.${format}`, await exportRows(rows, format))).rows).toEqual(rows);
      }),
      { seed: 1, numRuns: 200 },
    );
  },
  60_000,
);

test.each(['tbx', 'glossary-tsv'] as const)(
  'terms written as %s read back the same',
  async (format) => {
    // TBX has no way to spell a control character.
    const term = tidyText.filter((text) => format !== 'tbx' || !/(?![\t\n\x85])\p{Cc}|\uFFFF/u.test(text));
    const entry = fc.record({ en: term, ja: term }).map((texts) => glossaryRow(texts));
    await fc.assert(
      fc.property(fc.array(entry, { minLength: 1, maxLength: 3 }), async (rows) => {
        expect((await readRows('download', await exportRows(rows, format))).rows).toEqual(glossaryOf(rows));
      }),
      { seed: 1, numRuns: 200 },
    );
  },
  60_000,
);

test('a glossary lists each marked pair once', async () => {
  const row: Row = { texts: { en: 'a cat', ja: '猫だ' }, terms: [{ en: [2, 5], ja: [0, 1] }] };
  expect(strFromU8(await exportRows([row, row], 'glossary-tsv'))).toBe('Term (en)\tTerm (ja)\ncat\t猫\n');
  await expect(exportRows([{ ...row, terms: [] }], 'tbx')).rejects.toThrow('No term is marked');
});

test('a cell that looks like a formula stays text', async () => {
  const rows = ['=1+1', '+1', '-1', '@a'].map((en) => ({ texts: { en }, terms: [] }));
  expect(strFromU8(await exportRows(rows, 'tsv'))).toBe(`"en"\n"'=1+1"\n"'+1"\n"'-1"\n"'@a"\n`);
  const sheet = strFromU8(unzipSync(await exportRows(rows, 'xlsx'))['xl/worksheets/sheet1.xml']);
  expect(sheet.match(/<c [^>]*t="s"/g)).toHaveLength(5);
  expect(sheet).not.toContain('<f>');
});

test('control characters never reach XML, and a cell too long for a workbook is refused', async () => {
  const rows = [glossaryRow({ en: 'a\0\vb\uD800', ja: '猫' })];
  const workbook = unzipSync(await exportRows(rows, 'xlsx'))['xl/sharedStrings.xml'];
  for (const xml of [workbook, await exportRows(rows, 'tmx'), await exportRows(rows, 'tbx')]) {
    expect(strFromU8(xml)).not.toMatch(/(?!\n)\p{Cc}|&#/u);
  }
  await expect(exportRows([glossaryRow({ en: 'a'.repeat(40_000) })], 'xlsx')).rejects.toThrow('row 1 has more');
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
