import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { importFiles } from '../../../src/core/formats/import-files.ts';
import type { ImportChoices } from '../../../src/core/formats/import-types.ts';
import { languageOfFileName } from '../../../src/core/rows/language-clues.ts';
import { glossaryRow } from '../../../src/core/terms/term.ts';

async function read(files: Record<string, string | Uint8Array>, choices?: ImportChoices) {
  const inputs = Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  const result = await importFiles(inputs, choices);
  return { ...result, texts: result.rows.map((row) => row.texts) };
}

const CAT = { en: 'a cat', ja: '猫' };
const TSV = Buffer.from('en\tja\na cat\t猫\n');

describe('the preview', () => {
  test('reports the columns and the fate of each line', async () => {
    const files = { 'a.csv': 'Pets\n,English,日本語,note\n0,a cat,猫,x\n\n1,a cat,猫,y\n2,a,b,c,d\n' };
    const { parts, rows } = await read(files);
    expect(parts).toMatchObject([
      {
        format: 'table',
        encoding: 'UTF-8',
        header: true,
        read: 2,
        empty: [4],
        duplicates: [5],
        refused: [{ line: 6 }],
      },
    ]);
    expect(parts[0].columns).toEqual([
      { label: 'Column 1', use: 'ignored', samples: ['0', '1'] },
      { label: 'English', use: 'text', language: 'en', samples: ['a cat', 'a cat'] },
      { label: '日本語', use: 'text', language: 'ja', samples: ['猫', '猫'] },
      { label: 'note', use: 'kept', samples: ['x', 'y'] },
    ]);
    expect([rows.length, (await read(files, { dropDuplicates: true })).rows.length]).toEqual([2, 1]);
  });

  test.each([
    ['pasted', 'a cat\t猫\n', false],
    ['a.csv', 'a cat;猫\n', false],
    ['a.csv', 'source,target\na cat,猫\n', true],
    ['a.csv', 'English,Translation\na cat,猫\n', true],
    ['a.csv', 'en,en\na cat,猫\n', true],
    ['a.jsonl', '{"q": "a cat", "a": "猫"}', undefined],
  ])('of %s %j asks for its languages, and takes the answer', async (name, text, header) => {
    const [part] = (await read({ [name]: text })).parts;
    expect(part).toMatchObject({ header, read: 0, problem: { kind: 'languages' } });
    expect(part.columns.map(({ samples }) => samples)).toEqual([['a cat'], ['猫']]);
    expect((await read({ [name]: text }, { parts: { [name]: { columns: ['en', 'ja'] } } })).texts).toEqual([CAT]);
  });

  test('the header can be denied or asserted', async () => {
    const all = { columns: ['en', 'fr'], header: false };
    expect((await read({ 'a.tsv': 'English\tFrench\n' }, { all })).texts).toEqual([{ en: 'English', fr: 'French' }]);
    const asserted = await read({ 'a.tsv': 'Title\nours\ttheirs\ncat\tchat\n' }, { all: { ...all, header: true } });
    expect(asserted.texts).toEqual([{ en: 'cat', fr: 'chat' }]);
  });

  test('marks follow a column that is given another language, and go with one that is left out', async () => {
    const files = { 'a.tsv': 'English\tJapanese\tterms\ncat\t猫\t[{"en":[0,3],"ja":[0,1]}]\n' };
    expect((await read(files, { all: { columns: [null, 'zh'] } })).rows).toEqual([glossaryRow({ zh: '猫' })]);
  });

  test('the encoding can be chosen, and a part left out', async () => {
    const files = { 'a.ja': Uint8Array.of(0x94, 0x4c), 'b.tsv': TSV };
    const { texts } = await read(files, { parts: { 'a.ja': { encoding: 'shift_jis' }, 'b.tsv': { exclude: true } } });
    expect(texts).toEqual([{ ja: '猫' }]);
    const wrong = await read(files, { all: { encoding: 'utf-8' } });
    expect([wrong.texts, wrong.parts[0].problem?.message]).toEqual([[CAT], expect.stringMatching('read as utf-8')]);
  });

  test('each sheet of a workbook is a part', async () => {
    const workbook = await writeXlsxFile([
      { sheet: 'Notes', data: [['Checked on Monday']] },
      { sheet: 'Pairs', data: [['Pets'], [], [null, 'EN', 'JA'], [null, 'a cat', '猫'], [], [null, 7, '七']] },
    ]).toBlob();
    const { texts, parts } = await read({ 'a.xlsx': new Uint8Array(await workbook.arrayBuffer()) });
    expect(texts).toEqual([CAT, { en: '7', ja: '七' }]);
    expect(parts).toMatchObject([
      { name: 'a.xlsx/Notes', problem: { kind: 'languages' } },
      { name: 'a.xlsx/Pairs', format: 'xlsx', empty: [5] },
    ]);
  });
});

describe('plain text', () => {
  test.each([
    ['train.en-ja.en', 'en'],
    ['corpus.zh_TW.txt', 'zh-Hant'],
    ['news_pt-BR_2024.txt', 'pt'],
    ['test.jpn.tok', 'ja'],
    ['日本語.txt', 'ja'],
    ['af-app.po', 'af'],
    ['locale/de/LC_MESSAGES/app.po', 'de'],
    ...['corpus.en-ja.txt', 'en-de.txt', 'my-notes.txt', 'may.txt', 'japanese-food.txt'].map((name) => [
      name,
      undefined,
    ]),
  ])('%s is in %s', (name, language) => {
    expect(languageOfFileName(name!)?.language).toBe(language);
  });

  test('files pair up by name and align by line', async () => {
    const en = '"Latin, French, German, and some Greek."';
    const { texts } = await read({
      'a.en': `${en}\n\nb\tc\n\n`,
      'b.ja': '猫',
      'a.ja': 'あ\r\nい\r\nう\r\n',
      'b.en': 'a cat',
    });
    expect(texts).toEqual([{ en, ja: 'あ' }, { ja: 'い' }, { en: 'b\tc', ja: 'う' }, CAT]);
    expect((await read({ 'src.eng.txt': 'a cat', 'ref.jpn.txt': '猫' })).texts).toEqual([CAT]);
  });

  test('files of different lengths are refused', async () => {
    const { rows, parts } = await read({ 'en.txt': 'a\nb\n', 'ja.txt': 'あ\n' });
    expect([rows, parts[1].problem?.message]).toEqual([[], expect.stringMatching('en.txt has 2 and ja.txt has 1')]);
  });

  test('for translating, every line and every untranslated entry keeps its place', async () => {
    const choices = { language: 'en', keepPlaces: true };
    expect((await read({ 'a.txt': 'No\n\nNo\n\n' }, choices)).texts).toEqual([{ en: 'No' }, {}, { en: 'No' }, {}]);
    expect((await read({ 'a.txt': TSV }, choices)).texts).toEqual([CAT]);
    expect((await read({ 'a.pot': 'msgid "Go"\nmsgstr ""' }, choices)).texts).toEqual([{ en: 'Go' }]);
  });
});

describe('archives', () => {
  test('are opened at any allowed depth, without their clutter', async () => {
    const members = {
      'c.en.gz': gzipSync(Buffer.from('a cat')),
      'c.ja': Buffer.from('猫'),
      README: TSV,
      '__MACOSX/x': TSV,
    };
    const { texts, parts } = await read({ 'a.zip.gz': gzipSync(zipSync(members)) });
    expect([texts, parts.map(({ name }) => name)]).toEqual([[CAT], ['a.zip/c.en', 'a.zip/c.ja']]);
  });

  const huge = Buffer.from(zipSync({ 'a.tsv': TSV }, { level: 0 }));
  // The unpacked size in the directory's first entry
  huge.writeUInt32LE(600_000_000, huge.indexOf('PK\x01\x02') + 24);

  test.each([
    [huge, /unpacks to more than 500 MB/],
    [gzipSync(gzipSync(gzipSync(gzipSync(TSV)))), /inside 3 others/],
    [zipSync(Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [index, TSV])), { level: 0 }), /1000 files/],
    [gzipSync(TSV).subarray(0, 20), /damaged, cut short/],
    [zipSync({ '[Content_Types].xml': TSV }), /office document other than XLSX/],
    [zipSync({ 'xl/workbook.xml': TSV }), /damaged workbook/],
  ])('past a limit or damaged, are refused (%#)', async (bytes, message) => {
    const { rows, parts } = await read({ a: bytes });
    expect([rows, parts[0].problem?.message]).toEqual([[], expect.stringMatching(message)]);
  });
});

test('memories join, and a glossary marks them and stays teachable', async () => {
  const { rows, glossary } = await read({ 'a.tsv': TSV, 'b.csv': 'zh,ja\n一只猫,猫', 'glossary.csv': 'en,ja\ncat,猫' });
  expect(glossary).toEqual([glossaryRow({ en: 'cat', ja: '猫' })]);
  expect(rows).toEqual([{ texts: { ...CAT, zh: '一只猫' }, terms: [{ en: [2, 5], ja: [0, 1] }] }, ...glossary]);
});
