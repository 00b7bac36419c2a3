import { describe, expect, test } from 'vitest';
import { UserError } from '../../../src/core/errors.ts';
import { readRows } from '../../../src/core/formats/read-rows.ts';
import { fixture } from './fixtures.ts';

const read = (name: string, text: string) => readRows(name, Buffer.from(text));
const texts = async (name: string, text: string) => (await read(name, text)).rows.map((row) => row.texts);
const english = async (tsv: string) => (await texts('a.tsv', `en\tja\n${tsv}`)).map(({ en }) => en);

const FERRY = { en: 'The ferry leaves at seven, weather permitting.', ja: '天気がよければ、フェリーは七時に出ます。' };
const UMBRELLA = { en: 'I lost my umbrella.', ja: '傘をなくしました。' };
const ROWS = [FERRY, UMBRELLA].map((pair) => ({ texts: pair, terms: [] }));
const TSV = `en\tja\n${FERRY.en}\t${FERRY.ja}\n${UMBRELLA.en}\t${UMBRELLA.ja}\n`;
const CSV = `en,ja\n"${FERRY.en}",${FERRY.ja}\n${UMBRELLA.en},${UMBRELLA.ja}\n`;
const JSONL = `${JSON.stringify(FERRY)}\n${JSON.stringify(UMBRELLA)}\n`;

describe('files as people save them give the same rows', () => {
  test.each([
    ['clean TSV', 'a.tsv', TSV],
    ['clean CSV', 'a.csv', CSV],
    ['clean JSON Lines', 'a.jsonl', JSONL],
    ['a byte-order mark and CRLF', 'a.csv', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
    ['mixed line ends', 'a.tsv', TSV.replace('\n', '\r\n')],
    ['CR alone', 'a.tsv', TSV.replaceAll('\n', '\r')],
    ['no final line end', 'a.tsv', TSV.trimEnd()],
    ['semicolons', 'a.csv', `sep=;\n${TSV.replaceAll('\t', ';')}`],
    ['tabs in a file called .csv', 'a.csv', TSV],
    ['spaces around cells', 'a.csv', `en, ja\n "${FERRY.en}" , "${FERRY.ja}"\n${UMBRELLA.en} , ${UMBRELLA.ja} \n`],
    ['a title and empty rows', 'a.csv', `"Harbour notes,\nEnglish,\n,\n${CSV.replace('\n', '\n,\n\n')},\n`],
    ['names as headers', 'a.tsv', TSV.replace('en\tja', 'English \t日本語')],
    ['regions and three-letter codes', 'a.tsv', TSV.replace('en\tja', 'EN_us\tjpn')],
    [
      "a data frame's index and an empty last column",
      'a.tsv',
      TSV.replace(/^.+$/gm, (line, at) => `${at || ''}\t${line}\t`),
    ],
    ['a repeated header', 'a.tsv', TSV.replace(UMBRELLA.en, `en\tja\n${UMBRELLA.en}`)],
    ['a Markdown fence', 'a.tsv', `\`\`\`tsv\n${TSV}\`\`\`\n`],
    ["Excel's TSV", 'a.txt', TSV.replace(FERRY.en, `"${FERRY.en}"`)],
    ['TSV with every cell quoted', 'a.tsv', TSV.replace(/[^\t\n]+/g, '"$&"')],
    ['JSON Lines without its extension', 'pasted', `\ufeff\n${JSONL.replaceAll('\n', '\r\n\r\n')}`],
    ['Hugging Face rows', 'a.json', JSONL.replace(/^.+$/gm, '{"translation": $&}')],
    ['a JSON array', 'a.json', JSON.stringify([FERRY, UMBRELLA], null, 2)],
    ['a JSON array on one line', 'pasted', JSON.stringify([FERRY, UMBRELLA])],
    ['objects spread over lines', 'a.json', [FERRY, UMBRELLA].map((row) => JSON.stringify(row, null, 1)).join('\n')],
    ['JSON in a Markdown fence', 'pasted', `\`\`\`json\n${JSONL}\`\`\``],
    ['pasted CSV', 'pasted', CSV],
    ['nulls and blanks', 'a.jsonl', JSONL.replaceAll('}', ', "zh": " ", "ko": null, "terms": null}')],
  ])('%s', async (_, name, text) => {
    expect(await read(name, text)).toMatchObject({ languages: ['en', 'ja'], refused: [] });
    expect((await read(name, text)).rows).toEqual(ROWS);
  });

  test.each([
    ['Shift_JIS', fixture('formats/shift-jis.csv')],
    ['UTF-16LE', Buffer.from(`\ufeff${TSV}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${TSV}`, 'utf16le').swap16()],
  ])('%s', async (encoding, bytes) => {
    expect(await readRows('a.txt', bytes)).toMatchObject({ encoding, rows: ROWS });
  });

  test('GB18030', async () => {
    const { encoding, rows } = await readRows('a.csv', fixture('formats/gb18030.csv'));
    expect([encoding, rows[1].texts]).toEqual(['GB18030', { zh: '我的伞丢了。', en: UMBRELLA.en }]);
  });

  test('UTF-8 that is nearly all English, or begins with a great deal of it', async () => {
    const en = 'It’s the end of the road for the king and the queen of the land.';
    expect(await texts('a.tsv', `en\n${en}\n`)).toEqual([{ en }]);
    expect((await texts('a.tsv', `en\n${'Plain words.\n'.repeat(6000)}${en}\n`)).at(-1)).toEqual({ en });
  });
});

test('a title or a sentence that lists languages is not the header', async () => {
  const en = 'She reads Latin, French, German, and some Greek.';
  expect(await texts('a.tsv', `English, Japanese\nen\tja\n${en}\t読む\n`)).toEqual([{ en, ja: '読む' }]);
  expect(await texts('a.tsv', `en\nHello.\n${en}\n`)).toEqual([{ en: 'Hello.' }, { en }]);
  expect(await texts('a.csv', `id,en\n1,"${en}"\n`)).toEqual([{ en }]);
});

describe('quotes in TSV', () => {
  test.each([
    ['a cell that starts with one', '"Wait," she said.\t待って\nGo.\t行け\n', ['"Wait," she said.', 'Go.']],
    ['a quotation that fills its cell', '"Wait."\t待って\nGo.\t行け\n', ['"Wait."', 'Go.']],
    ['one that is never closed', '"Wait.\t待って\nGo.\t行け\n', ['"Wait.', 'Go.']],
    ['one that closes in a later row', '"Wait.\t待って\nNow go."\t行け\n', ['"Wait.', 'Now go."']],
    ['a comma outside quotes too', '"Wait, Ann."\t待って\nGo, Bo.\t行け\n', ['"Wait, Ann."', 'Go, Bo.']],
    ["a spreadsheet's doubled quotes", '"""Wait,"" she said."\t待って\n', ['"Wait," she said.']],
    ["a spreadsheet's line break and tab", '"Wait.\r\nStop."\t待って\n"a\tb"\tあ\n', ['Wait.\nStop.', 'a\tb']],
  ])('%s', async (_, tsv, wanted) => {
    expect(await english(tsv)).toEqual(wanted);
  });
});

describe('what a row holds', () => {
  test('id, doc, marks and other columns', async () => {
    const row = { id: '7', doc: 'd', texts: { en: ' a cat', ja: '猫' }, terms: [{ ja: [0, 1] }], meta: { No: '1' } };
    expect((await read('a.tsv', 'No\tID\tDoc\ten\tja\tterms\n1\t7\td\t a cat\t猫\t[{"ja":[0,1]}]\n')).rows).toEqual([
      row,
    ]);
    const json = '{"No": "1", "id": 7, "doc": "d", "en-GB": " a cat", "ja_JP": "猫", "terms": [{"ja_JP": [0, 1]}]}';
    expect((await read('a.jsonl', json)).rows).toEqual([row]);
  });

  test('an empty or absent cell is a missing language, and duplicates stay', async () => {
    const result = await read('a.tsv', 'en\tzh\tja\na\t\tあ\na\t\tあ\n\t\t\n\nb\n');
    expect(result.rows.map((row) => row.texts)).toEqual([{ en: 'a', ja: 'あ' }, { en: 'a', ja: 'あ' }, { en: 'b' }]);
    expect(result).toMatchObject({ languages: ['en', 'ja'], empty: 2 });
  });

  test('two variants keep their regions, even in different rows', async () => {
    expect((await read('a.jsonl', '{"en-US": "color", "ja-JP": "色"}\n{"en-GB": "colour"}')).languages).toEqual([
      'en-US',
      'ja',
      'en-GB',
    ]);
  });

  test('a language with and without one region is one language, unless a row holds both', async () => {
    expect((await read('a.jsonl', '{"en": "a"}\n{"en-US": "b"}')).languages).toEqual(['en']);
    expect((await read('a.jsonl', '{"en": "a", "en-US": "b"}')).languages).toEqual(['en', 'en-US']);
  });

  test('an apostrophe before a formula stays, in a file that Yakugo would not have written', async () => {
    expect(await english("' = left\t左\n'+' adds.\t足す\n")).toEqual(["' = left", "'+' adds."]);
    expect(await texts('a.tsv', `"en"\n"'+' adds."\n"-1"\n`)).toEqual([{ en: "'+' adds." }, { en: '-1' }]);
  });

  test.each([
    ['label', [[0, 2, 'TERM']]],
    ['entities', [{ id: 4, label: 'TERM', start_offset: 0, end_offset: 2 }]],
  ])("doccano's spans under %s", async (key, spans) => {
    const line = JSON.stringify({ id: 1, text: '𠮷田さん', en: 'Mr Yoshida', [key]: spans, Comments: [] });
    expect((await read('all.jsonl', line)).rows).toEqual([
      { id: '1', texts: { en: 'Mr Yoshida', ja: '𠮷田さん' }, terms: [{ ja: [0, 2] }] },
    ]);
  });

  test('Norwegian and Indonesian are not taken for numbering and identity', async () => {
    expect(await texts('a.csv', 'no,en\nkatt,cat\n')).toEqual([{ no: 'katt', en: 'cat' }]);
    expect((await read('a.jsonl', '{"id": "1", "translation": {"id": "kucing"}}')).rows).toEqual([
      { id: '1', texts: { 'id-ID': 'kucing' }, terms: [] },
    ]);
  });
});

describe('a bad row is refused with its line, and the rest are read', () => {
  test.each([
    ['{"ja": "𠮷田", "terms": [{"ja": [0, 3]}]}', /outside the text, which has 2 code points/],
    ['{"ja": "猫", "terms": [{"ja": [-1, 1]}]}', /outside the text/],
    ['{"ja": "猫", "terms": [{"ja": [1, 1]}]}', /does not end after it starts/],
    ['{"ja": "猫", "terms": [{"ja": [0, 0.5]}]}', /whole numbers/],
    ['{"ja": "猫", "terms": [{"en": [0, 1]}]}', /no text in that language/],
    ['{"ja": "猫", "terms": ["猫"]}', /not a list of marks/],
    ['{"ja": ["猫"]}', /"ja" is not text/],
    ['{"ja": "猫", "Japanese": "ねこ"}', /two texts in ja/],
    ['{"ja": "猫", "meta": 3}', /"meta" is not a JSON object/],
    ['{"source": "cat", "target": "猫"}', /only "source", "target"/],
    ['{"ja": "猫",}', /not valid JSON/],
    ['"猫"', /not a JSON object/],
  ])('%s', async (line, reason) => {
    const { rows, refused } = await read('a.jsonl', JSONL.replace('\n', `\n\n${line}\n`));
    expect(rows).toEqual(ROWS);
    expect(refused).toEqual([{ line: 3, reason: expect.stringMatching(reason) }]);
  });

  test('in a JSON array', async () => {
    const { rows, refused } = await read('a.json', '[\n{"en": "a ] \\" }"},\n3,\n{"en":\n[]}\n]');
    expect(rows.map((row) => row.texts)).toEqual([{ en: 'a ] " }' }]);
    expect(refused.map(({ line }) => line)).toEqual([3, 4]);
  });

  test('lines are counted through titles and cells of several lines', async () => {
    const { rows, refused } = await read('a.csv', 'Notes\nen,ja,terms\n"a\nb",あ\nWell, yes,はい,\nc,し,[{\nd,e,f,g\n');
    expect(rows).toHaveLength(1);
    expect(refused.map(({ line }) => line)).toEqual([5, 6, 7]);
    expect(refused[2].reason).toMatch('4 cells and the header has 3');
  });
});

test.each([
  ['a.tsv', ' \n', /a.tsv is empty/],
  ['a.tsv', 'Yes\tはい\nNo\tいいえ\nFrench\tフランス語\n', /no header that names its languages: it begins with "Yes/],
  ['a.csv', 'source,target\ncat,猫\n', /does not say which language "source" and "target" are in/],
  ['a.csv', 'cat,猫\ndog,犬\n', /no header that names its languages/],
  ['a.csv', 'en,English,ja\na,b,c\n', /"en" and "English" both mean en/],
  ['a.csv', 'en,ja\na,あ\n"b,び\nc,し\n', /line 3: a cell opens with a quote/],
  ['a.json', JSON.stringify([FERRY], null, 2).slice(0, -5), /line 2: its brackets do not match/],
  ['a.jsonl', TSV, /no line that is a JSON object/],
  ['a.xlsx', 'PK\x03\x04', /cannot be unpacked/],
  ['a.pdf', '%PDF-1.7', /is a PDF/],
  ['a.bin', 'a\0b', /holds no translations in a known format/],
  ['a.xml', '<?xml version="1.0"?><feed/>', /holds no translations in a known format/],
  ['a.tsv', 'en\tja\n', /holds no translations/],
  ['a.txt', 'Hello.\nGoodbye.\n', /Put the language in its name/],
  ['a.jsonl', '{"question": "Why?"}', /no text under a language/],
  ['a.jsonl', `{"en": "a", "x": ${'['.repeat(70)}${']'.repeat(70)}}`, /nests more than 64 deep/],
  ['a.tsv', `en${'\tx'.repeat(1000)}\n`, /more than 1,000 columns/],
])('a file that cannot be read says why: %s %j', async (name, text, message) => {
  await expect(read(name, text)).rejects.toThrow(UserError);
  await expect(read(name, text)).rejects.toThrow(message);
});

test('damaged bytes are refused, not replaced', async () => {
  await expect(readRows('a.tsv', Buffer.from(TSV).subarray(0, -2))).rejects.toThrow('Save it as UTF-8');
});
