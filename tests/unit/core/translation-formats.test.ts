import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../src/core/formats/import-files.ts';
import { glossaryRow } from '../../../src/core/terms/term.ts';

async function read(name: string, text: string) {
  const { rows, parts } = await importFiles([{ name, bytes: Buffer.from(text) }]);
  return { rows, texts: rows.map((row) => row.texts), ...parts[0] };
}

const tuv = (language: string, seg: string) => `<tuv xml:lang="${language}"><seg>${seg}</seg></tuv>`;
const tmx = (...units: string[]) =>
  `<tmx><header/><body>\n${units.map((unit) => `<tu>${unit}</tu>\n`).join('')}</body></tmx>`;

describe('TMX', () => {
  test.each([
    ['<bpt i="1">&lt;b></bpt>Salt<ept i="1">&lt;/b></ept> &amp; <hi>pepper</hi>', 'Salt & pepper'],
    ['Press <ph>{0}<sub>a note</sub></ph> now', 'Press now'],
    ['one<ph>&lt;br/></ph>two', 'one\ntwo'],
    ['\n    laid\n    out\n  ', 'laid out'],
    ['<![CDATA[a < b]]>', 'a < b'],
  ])('%j', async (seg, en) => {
    expect((await read('memory', tmx(tuv('EN-US', seg) + tuv('ja', '文')))).texts).toEqual([{ en, ja: '文' }]);
  });

  test('two translations in one unit give two rows, and `id` is Indonesian', async () => {
    const { texts } = await read('a.tmx', tmx(tuv('id', 'kucing') + tuv('ja', '猫') + tuv('ja', 'ねこ')));
    expect(texts).toEqual(['猫', 'ねこ'].map((ja) => ({ 'id-ID': 'kucing', ja })));
  });

  test.each([
    [`<!DOCTYPE tmx [<!ENTITY pet "cat">]>${tmx(tuv('en', '&pet;'))}`, /line 2: it uses an entity/],
    [tmx(tuv('en', '<hi>'.repeat(70))), /nest more than 64 deep/],
    [`\n\n${tmx(tuv('en', 'a')).slice(0, -6)}`, /line 5: it is not well-formed XML/],
    [tmx(), /holds no translations/],
  ])('a file that gives no rows says why (%#)', async (text, message) => {
    expect((await read('a.tmx', text)).problem?.message).toMatch(message);
  });
});

describe('XLIFF', () => {
  test('1.2: segments are rows, while drafts and suggestions are not', async () => {
    const { texts, skipped } = await read(
      'a.sdlxliff',
      `<xliff version="1.2"><file source-language="en-US" target-language="ja"><body><group>
      <trans-unit id="a"><source>Go. Stop.</source>
        <seg-source><mrk mtype="seg" mid="1"><g id="1">Go</g>.</mrk> <mrk mtype="seg" mid="2">Stop.</mrk></seg-source>
        <target><mrk mtype="seg" mid="2">止まれ。</mrk><mrk mtype="seg" mid="1">行け<x id="2"/>。</mrk></target></trans-unit>
      <trans-unit id="b"><source>Wait.</source><alt-trans><target>待て。</target></alt-trans></trans-unit>
      <trans-unit id="c"><source>Run.</source><target state="needs-translation">Run!</target></trans-unit>
      <trans-unit id="d" translate="no"><source>v1</source><target>v2</target></trans-unit>
      </group></body></file></xliff>`,
    );
    expect(texts).toEqual([
      { en: 'Go.', ja: '行け。' },
      { en: 'Stop.', ja: '止まれ。' },
    ]);
    expect(skipped.map(({ line }) => line)).toEqual([5, 6, 7]);
  });

  const second = `<xliff version="2.0" srcLang="en"><file><unit id="u">
    <originalData><data id="d">&lt;b></data></originalData>
    <segment><source><pc id="1">Tea</pc><ph id="2"/><cp hex="0001"/>!</source><target><sc id="1"/>Tee<ec/>!</target></segment>
    <ignorable><source> </source></ignorable></unit></file></xliff>`;

  test("2.0, whose target language only the file's name tells", async () => {
    expect((await read('menu.de.xlf', second)).rows).toEqual([
      { id: 'u', texts: { en: 'Tea\x01!', de: 'Tee!' }, terms: [] },
    ]);
  });

  test('a target language that nothing tells is asked for', async () => {
    const { problem, columns } = await read('menu.xlf', second);
    expect(problem?.kind).toBe('languages');
    expect(columns).toContainEqual({ label: 'target', use: 'text', samples: ['Tee!'] });
  });
});

describe('PO', () => {
  const po = (language: string, body: string) => `#, fuzzy\nmsgid ""\nmsgstr "Language: ${language}\\n"\n\n${body}`;

  test('fuzzy, untranslated and obsolete entries are left out, and context is kept', async () => {
    const body = String.raw`#, c-format, fuzzy
msgid "Close"
msgstr "近い"

#, fuzzy
#~ msgid "Old"
#~ msgstr "古い"

msgctxt "menu"
msgid ""
"Say \"hi\"\n"
"twice"
msgstr "二回"
"挨拶"
#| msgid "Exit"
msgid "Quit"
msgstr ""`;
    const { rows, skipped } = await read('pasted', po('ja_JP', body).replaceAll('\n', '\r\n'));
    expect(rows).toEqual([{ texts: { en: 'Say "hi"\ntwice', ja: '二回挨拶' }, terms: [], meta: { context: 'menu' } }]);
    expect(skipped).toEqual([
      { line: 6, reason: 'It is marked fuzzy.' },
      { line: 20, reason: 'It is not translated.' },
    ]);
  });

  test.each([
    ['ja', ['卵'], ['卵', '卵']],
    ['de', ['Ei', 'Eier'], ['Ei', 'Eier']],
    ['ar', ['zero', 'one', 'two', 'few', 'many', 'other'], ['one', 'few']],
  ])('plurals in %s', async (language, forms, [one, many]) => {
    const translations = forms.map((form, index) => `msgstr[${index}] "${form}"\n`).join('');
    expect((await read('a.po', po(language, `msgid "egg"\nmsgid_plural "eggs"\n${translations}`))).texts).toEqual([
      { en: 'egg', [language]: one },
      { en: 'eggs', [language]: many },
    ]);
  });

  test.each([
    [po('de', 'msgid "a"\nmsgstr ""'), /holds no translations. Line 5: It is not translated/],
    [po('de', 'msgid "a"\nmsgstr "a"'), /holds no translations. Line 5: Its target is a copy/],
    [po('de', 'msgid "a"\nmsgstr "b'), /line 6: .* Is a quote missing/],
    [po('de', 'msgid "a"\nmsgid "b"\nmsgstr "c"'), /line 5: this msgid has no msgstr/],
    [po('', 'msgid "a"\nmsgstr "b"'), /which language "msgstr" is in/],
  ])('a file that gives no rows says why (%#)', async (text, message) => {
    expect((await read('a.po', text)).problem?.message).toMatch(message);
  });
});

describe('glossaries', () => {
  const entries = ['car', 'automobile'].map((en) => glossaryRow({ en, ja: '車' }));

  test.each([
    ['martif', 'termEntry', 'langSet', 'tig'],
    ['tbx', 'conceptEntry', 'langSec', 'termSec'],
  ])('TBX under <%s>: synonyms are entries, and retired terms are not', async (root, concept, section, group) => {
    const term = (text: string, status = 'preferred') =>
      `<${group}><term>${text}</term><termNote type="administrativeStatus">${status}Term-admn-sts</termNote></${group}>`;
    const entry = (en: string, ja: string) =>
      `<${concept}><${section} xml:lang="en">${en}</${section}><${section} xml:lang="ja">${ja}</${section}></${concept}>`;
    const body =
      entry(term('car') + term('automobile', 'admitted'), term('車') + term('カー', 'deprecated')) +
      entry(term('wireless', 'superseded'), term('無線'));
    const { rows, glossary, skipped } = await read('a.xml', `<${root}><text><body>${body}</body></text></${root}>`);
    expect([rows, glossary, skipped.length]).toEqual([entries, true, 2]);
  });

  test('a table that is called a glossary, unless it holds sentences', async () => {
    const table = 'en,ja,status\ncar; automobile,車,approved\ncar,カー,Forbidden\n';
    expect((await read('用語集.csv', table)).rows).toEqual(entries);
    expect((await read('pairs.csv', table)).glossary).toBe(false);
    expect((await read('terms.csv', 'en,ja\nYou must agree.,同意が必要です。\n')).glossary).toBe(false);
  });
});
