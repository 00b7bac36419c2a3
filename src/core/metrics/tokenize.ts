// sacreBLEU's tokenizers. Their oddities are kept, since scores are comparable only if the tokens are the same.
import type { Language } from '../rows/row.ts';

export type Tokenization = '13a' | 'zh' | 'char';

/** White space as Python sees it: unlike `\s`, with U+001C to U+001F and U+0085, and without the byte-order mark. */
const SPACE = String.raw`[\p{White_Space}\x1c-\x1f]`;
const SPACES = new RegExp(`${SPACE}+`, 'u');
const SPACES_AT_START = new RegExp(`^${SPACE}+`, 'u');
const SPACES_AT_END = new RegExp(`${SPACE}+$`, 'u');

/**
 * What the `zh` tokenizer sets apart. sacreBLEU means U+20000 to U+2A6D6 by its first range, but its escapes have four
 * digits, so in effect it takes general punctuation and symbols, and no character beyond the Basic Multilingual Plane.
 */
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/gu;

function splitAtSpaces(text: string): string[] {
  return text.split(SPACES).filter((token) => token);
}

/** The rules of mteval-v13a: punctuation stands alone, except an apostrophe, a hyphen, or a point inside a number. */
function splitAtPunctuation(text: string): string[] {
  return splitAtSpaces(
    text
      .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
      .replace(/([^0-9])([.,])/gu, '$1 $2 ')
      .replace(/([.,])([^0-9])/gu, ' $1 $2')
      .replace(/([0-9])-/g, '$1 - '),
  );
}

function tokenize13a(text: string): string[] {
  const plain = text
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
  return splitAtPunctuation(` ${plain} `);
}

const TOKENIZERS: Readonly<Record<Tokenization, (text: string) => string[]>> = {
  '13a': tokenize13a,
  zh: (text) => splitAtPunctuation(text.replace(SPACES_AT_START, '').replace(CHINESE, ' $& ')),
  char: (text) => Array.from(splitAtSpaces(text).join('')),
};

export function tokenize(text: string, tokenization: Tokenization): string[] {
  return TOKENIZERS[tokenization](text.replace(SPACES_AT_END, ''));
}

const BY_LANGUAGE: Readonly<Partial<Record<Language, Tokenization>>> = { ja: 'char', zh: 'zh', yue: 'zh' };

/** As WMT scores them. Japanese goes by characters, which needs no dictionary. */
export function tokenizationOf(language: Language): Tokenization {
  return BY_LANGUAGE[language.split('-')[0]] ?? '13a';
}
