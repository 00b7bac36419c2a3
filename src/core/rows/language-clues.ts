// What tells a text's language when no label does: its file's name, or a script that one language alone uses.
import { parseLanguage } from './language.ts';
import type { Language } from './row.ts';

const EVERYDAY_WORDS = new Set(
  `am an as be he hi hr is it ml mt my no or os so st
  arm ben bin car cat dan fan fat fin fry fur her ice kin lit man mar may mon nor pan per run sin sun tel ton war`.split(
    /\s+/,
  ),
);

/** Whether a language's code is more often an English word or abbreviation, as in `my-notes.txt` or `cat, 猫`. */
export function isEverydayWord(code: string): boolean {
  return EVERYDAY_WORDS.has(code.trim().toLowerCase());
}

const TELLING_SCRIPTS: readonly (readonly [RegExp, Language])[] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 'ja'],
  [/\p{sc=Hangul}/u, 'ko'],
  [/\p{sc=Thai}/u, 'th'],
];

/** `en-de` and `en-ja` have the shape of a language and its region, as `pt-br` does. */
function isLanguagePair(word: string): boolean {
  const [, first, second] = /^([a-z]{2})[-_]([a-z]{2})$/i.exec(word) ?? [];
  const other = second && parseLanguage(second);
  if (!other || other === parseLanguage(first)) return false;
  const region = second.toUpperCase();
  const isRegion = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(region) !== undefined;
  return !isRegion || (second !== region && new Intl.Locale(other).maximize().region === region);
}

/** Languages with no two-letter code are passed over, since `tok` and `bin` are among them. */
function languageOfWord(word: string): Language | undefined {
  const language = isLanguagePair(word) ? undefined : parseLanguage(word);
  return language && /^..(-|$)/.test(language) ? language : undefined;
}

/** The word of a path that names its language: `train.en-ja.en`, `news_zh_CN.txt`, `ja/LC_MESSAGES/app.po`. */
function languageWord(path: string): string | undefined {
  const [base, ...folders] = path.split(/[/\\]/).reverse();
  const whole = base
    .split('.')
    .findLast((word, index) => languageOfWord(word) && (index > 0 || word.length === 2 || !isEverydayWord(word)));
  if (whole) return whole;
  const words: string[] = base.match(/[a-z]{2}[-_](?:[A-Z]{2}|Han[st])(?!\p{L})|\p{L}+/gu) ?? [];
  const last = words.at(base.includes('.') ? -2 : -1);
  const named = words.filter(
    (word) => languageOfWord(word) && !isEverydayWord(word) && (word === last || /^..([-_]|$)/.test(word)),
  );
  if (named.length > 0) return named.length === 1 ? named[0] : undefined;
  const folder = folders.find((name) => name !== 'LC_MESSAGES') ?? '';
  return /^[a-z]{2}([-_]\w+)?$/.test(folder) && languageOfWord(folder) ? folder : undefined;
}

/** The stem is what files that differ only in their language have in common. */
export function languageOfFileName(path: string): { language: Language; stem: string } | undefined {
  const word = languageWord(path);
  if (!word) return undefined;
  const found = [...path.matchAll(/(?<!\p{L})\p{L}/gu)].findLast(
    ({ index }) => path.startsWith(word, index) && !/\p{L}/u.test(path[index + word.length] ?? ''),
  );
  const at = found?.index ?? path.lastIndexOf(word);
  return { language: parseLanguage(word)!, stem: path.slice(0, at) + path.slice(at + word.length) };
}

export function languageOfScript(samples: readonly string[]): Language | undefined {
  const most = (script: RegExp): boolean => samples.filter((text) => script.test(text)).length * 2 > samples.length;
  return TELLING_SCRIPTS.find(([script]) => most(script))?.[1];
}
