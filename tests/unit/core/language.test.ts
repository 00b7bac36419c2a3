import { expect, test } from 'vitest';
import { parseLanguage, parseLanguages } from '../../../src/core/rows/language.ts';

test.each([
  ['en', ['en', ' EN ', 'ＥＮ', 'en-GB', 'eng', 'eng_Latn', 'English', 'English (US)', '英語', '英文', 'Source (en)']],
  [
    'ja',
    ['JA', 'ja_JP', 'jpn', 'JP', 'Japanese', 'Japanese (JA)', '日本語', '日语', 'ja_text', 'Japanese translation'],
  ],
  [
    'zh',
    ['zh_CN', 'zh-Hans', 'zho', 'cmn_Hans', 'Chinese', 'Simplified Chinese', '中文', '简体中文', '中国語（簡体字）'],
  ],
  ['zh-Hant', ['zh-TW', 'zh_hant', 'zh-Hant-HK', 'Chinese (Traditional)', '繁體中文']],
  ['de', ['de-AT', 'ger', 'German', 'Deutsch', 'ドイツ語']],
  ['id-ID', ['Indonesian', 'ind', 'id-ID']],
])('labels of %s', (language, labels) => {
  expect(labels.map(parseLanguage)).toEqual(labels.map(() => language));
});

test.each(['', 'id', 'doc', 'src', 'tgt', 'source', 'notes', 'url', 'en_id', 'constructor', 'English-Japanese'])(
  '"%s" is no language',
  (label) => {
    expect(parseLanguage(label)).toBeUndefined();
  },
);

test('regions stay only where they tell two variants apart', () => {
  const languages = parseLanguages(['en_us', 'English (GB)', 'ja-JP', 'zh_CN', 'zh_TW', 'notes']);
  expect([...languages.values()]).toEqual(['en-US', 'en-GB', 'ja', 'zh', 'zh-Hant']);
});
