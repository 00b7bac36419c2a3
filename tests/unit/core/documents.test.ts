import { expect, test } from 'vitest';
import { translatedName } from '../../../src/core/documents/names.ts';
import { openDocument } from '../../../src/core/documents/open-document.ts';
import { exportRows } from '../../../src/core/formats/export-rows.ts';
import { readRows } from '../../../src/core/formats/read-rows.ts';

const direction = { sources: ['en', 'zh'], target: 'ja' };
const open = (name, content) => openDocument({ name, bytes: Buffer.from(content) }, direction);

/** Each source comes back in 〈〉, and is doubtful if it holds a question mark or has a flag. */
async function fill(name, content) {
  const document = await open(name, content);
  const fillings = document.slots.map(({ sources, flags = [] }) => {
    const source = Object.values(sources).join('+');
    return { text: `〈${source}〉`, doubtful: source.includes('?') || flags.length > 0 };
  });
  return document.write(fillings);
}

/** In a template, `⟦before|after⟧` is what changes. */
async function expectFilled(name, template) {
  const side = (which) => template.replaceAll(/⟦([^|]*)\|([^⟧]*)⟧/g, which);
  expect(await fill(name, side('$1'))).toBe(side('$2'));
}

test('plain text keeps its blank lines and line ends', async () => {
  await expectFilled('notes.txt', '⟦One. Two.|〈One. Two.〉⟧\r\n \r\n⟦Three|〈Three〉⟧');
  expect((await open('notes.txt', '\n我用 Python 写程序。')).slots).toEqual([
    { line: 2, sources: { zh: '我用 Python 写程序。' } },
  ]);
});

test('a table keeps its columns and the translations that it has', async () => {
  await expectFilled('a.tsv', 'note\tEnglish\tJapanese\nx\tCat\t猫\ny\tDog\t⟦|〈Dog〉⟧\n');
  await expectFilled('a.csv', '⟦|\uFEFF⟧en;zh⟦|;ja⟧\r\n"a;b";狗⟦|;"〈a;b+狗〉"⟧\r\n');
  await expectFilled('a.tsv', 'Pets, May\nen\tnote⟦|\tja⟧\nDog, cat\tx⟦|\t〈Dog, cat〉⟧\n\t⟦|\t⟧\nCat\t⟦|\t〈Cat〉⟧\n');
  await expectFilled('a.jsonl', '{"en": "Cat", "ja": "猫"}\n{"n":1,"translation":{"en":"Dog"⟦|,"ja":"〈Dog〉"⟧}}\n');
  const workbook = await fill('a.xlsx', await exportRows([{ id: '7', texts: { en: 'Dog' }, terms: [] }], 'xlsx'));
  expect((await readRows('a.xlsx', workbook)).rows).toEqual([
    { id: '7', texts: { en: 'Dog', ja: '〈Dog〉' }, terms: [] },
  ]);
});

test('PO', () =>
  expectFilled(
    'app.po',
    String.raw`# A header
msgid ""
msgstr ""
"Language: ja\n"
"Content-Type: text/plain; charset=⟦CHARSET|UTF-8⟧\n"

#: main.c:1
msgctxt "menu"
msgid ""
"Say \"hi\"\n"
msgstr "⟦|〈Say \"hi\"\n〉⟧"

msgid "Cat"
msgstr ""
"猫"

#,⟦| fuzzy,⟧ c-format
msgid "%d file?"
msgid_plural "%d files?"
msgstr[0] "⟦|〈%d files?〉⟧"

#. A note
⟦|#, fuzzy
⟧msgid "Quit?"
msgstr "⟦|〈Quit?〉⟧"

#~ msgid "Old"
#~ msgstr ""
`,
  ));

test('XLIFF 1.2', () =>
  expectFilled(
    'a.xlf',
    `<?xml version="1.0" encoding="⟦US-ASCII|UTF-8⟧"?>
<xliff version="1.2"><!-- kept 𠮷 --><file source-language='en-US' target-language='ja-JP'><body>
  <trans-unit id="1">
    <source>R&amp;D</source>⟦|
    <target>〈R&amp;D〉</target>⟧
    <alt-trans><target>候補</target></alt-trans>
  </trans-unit>
  <trans-unit id="2"><source><g id="b">Dog</g></source><target state="⟦new"/>|translated"><g id="b">〈Dog〉</g></target>⟧</trans-unit>
  <trans-unit id="3"><source>A <ph id="1">&lt;i></ph>cat</source>⟦|<target state="needs-review-translation">〈A cat〉<ph id="1">&lt;i></ph></target>⟧</trans-unit>
  <trans-unit id="4"><source>Cat</source><target>猫</target></trans-unit>
  <trans-unit id="5" translate="no"><source>Name</source></trans-unit>
  <trans-unit id="6"><source>A. B.</source><seg-source><mrk mtype="seg" mid="1">A.</mrk> <mrk mtype="seg" mid="2">B.</mrk></seg-source>⟦|<target><mrk mtype="seg" mid="1">〈A.〉</mrk> <mrk mtype="seg" mid="2">〈B.〉</mrk></target>⟧</trans-unit>
  <trans-unit id="7"><source>A. B.</source><seg-source><mrk mtype="seg" mid="1">A.</mrk> <mrk mtype="seg" mid="2">B.</mrk></seg-source><target><mrk mtype="seg" mid="1">あ。</mrk><mrk mtype="seg" mid="2"⟦/>|>〈B.〉</mrk>⟧</target></trans-unit>
</body></file></xliff>`,
  ));

test('XLIFF 2', () =>
  expectFilled(
    'a.xlf',
    `<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:2.0" srcLang="en"⟦| trgLang="ja"⟧><x:file id="f"><x:unit id="1">
<x:segment state="⟦initial|translated⟧"><x:source>Dog</x:source>⟦|<x:target>〈Dog〉</x:target>⟧</x:segment>
<x:segment state="initial"><x:source>Cat?</x:source><x:target>⟦|〈Cat?〉⟧</x:target></x:segment>
</x:unit></x:file></x:xliff>`,
  ));

test('TMX', () =>
  expectFilled(
    'a.tmx',
    `<tmx version="1.4"><header/><body>
<tu><note>kept</note><tuv xml:lang="EN-US"><seg>Dog</seg></tuv>⟦|<tuv xml:lang="ja"><seg>〈Dog〉</seg></tuv>⟧</tu>
<tu><tuv xml:lang="en"><seg>Cat</seg></tuv><tuv xml:lang="ja"><seg>猫</seg></tuv></tu>
</body></tmx>`,
  ));

test.each([
  ['de.po', 'msgid "Dog"\nmsgstr ""\n', /into de, and the model writes ja/],
  ['a.jsonl', '{"en": "Dog"}\n{"en": \n', /a\.jsonl:2: It is not valid JSON/],
  ['a.pdf', '%PDF-1.7', /is a PDF/],
  ['a.txt', '', /is empty/],
])('%s is refused with its cause', (name, content, cause) => expect(open(name, content)).rejects.toThrow(cause));

test('the name of a translated file', () =>
  expect(['news.txt', 'news.en.txt', 'app.pot', 'corpus.en'].map((name) => translatedName(name, ['en'], 'ja'))).toEqual(
    ['news.ja.txt', 'news.ja.txt', 'app.ja.po', 'corpus.ja'],
  ));
