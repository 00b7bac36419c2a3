import { describe, expect, test } from 'vitest';
import { TermMatcher } from '../../../src/core/terms/matcher.ts';
import { findTargets } from '../../../src/core/terms/targets.ts';

const ORDINARY = new Set(['turkey', 'who', 'new', 'ice', 'cream']);

function found(language, terms, text) {
  const matcher = new TermMatcher(
    language,
    terms.map((term) => ({ text: term, value: term })),
    (word) => ORDINARY.has(word),
  );
  return matcher.find(text).map(({ start, end }) => text.slice(start, end));
}

describe('a source term', () => {
  test.each([
    ['not inside a longer word', ['barn'], 'A barnacle sat on the barn, not on a fooBarn or barn2.', ['barn']],
    ['in quotes and brackets', ['Ainu'], '"Ainu", (Ainu) and ‘Ainu’', ['Ainu', 'Ainu', 'Ainu']],
    ['in another case', ['Ainu', 'barn'], 'ainu AINU Barn', ['ainu', 'AINU', 'Barn']],
    ['in the plural', ['barn', 'box', 'ferry'], 'barns, boxes and ferries', ['barns', 'boxes', 'ferries']],
    ['in the singular of a taught plural', ['quokkas'], 'a quokka', ['quokka']],
    ['not in a singular that is another word', ['news'], 'a new car', []],
    ['in a possessive, but not in a negation', ['Darwin', 'don'], "Darwin's don't", ['Darwin']],
    [
      'by its case where that is all that marks it',
      ['Turkey', 'WHO'],
      'Who ate turkey in Turkey? TURKEY, WHO',
      ['Turkey', 'TURKEY', 'WHO'],
    ],
    [
      'as the longest phrase, over any white space',
      ['ice', 'ice cream'],
      'Ice\u00A0 cream on ice',
      ['Ice\u00A0 cream', 'ice'],
    ],
    ['in full width and after an emoji', ['NHK'], '😀ＮＨＫ', ['ＮＨＫ']],
    ['with a combining accent, but not without it', ['café', 'cafe'], 'cafe\u0301', ['cafe\u0301']],
    ['not as the front of an accented letter', ['cafe'], 'cafe\u0301', []],
    ['with characters that a pattern would read', ['C++'], 'I use C++ and C.', ['C++']],
  ])('is found %s', (_, terms, text, expected) => expect(found('en', terms, text)).toEqual(expected));

  test.each([
    ['ja', ['京都'], '東京都と京都に住む', ['京都']],
    ['ja', ['アイス'], 'アイスランドでｱｲｽを食べる', ['ｱｲｽ']],
    ['ja', ['AI'], 'MAILとAIの話', ['AI']],
    ['zh', ['𠮷野家'], '我去𠮷野家吃饭', ['𠮷野家']],
  ])('keeps to word edges in %s: %s', (language, terms, text, expected) => {
    expect(found(language, terms, text)).toEqual(expected);
  });

  test('is the taught spelling before another term’s plural', () => {
    const matcher = new TermMatcher(
      'en',
      ['glass', 'glasses'].map((text) => ({ text, value: text })),
      () => false,
    );
    expect(matcher.find('glasses')).toMatchObject([{ value: 'glasses', plural: false }]);
  });
});

test('a target counts inside a compound, and not inside a longer target', () => {
  const find = findTargets(['アイヌ', 'アイヌ語学'], 'ja');
  expect(find('アイヌ語とアイヌ語学').map(({ target }) => target)).toEqual(['アイヌ', 'アイヌ語学']);
});
