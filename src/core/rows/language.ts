// From the labels people put on columns and keys to language codes. Codes and names come from the platform's Intl.
import type { Language } from './row.ts';

/** Column names that happen to be language codes too, and the codes that name no language. */
const NOT_A_LANGUAGE = /^(id|doc|src|tgt|ref|in|to|new|del|und|mul|mis|zxx|[a-z]+_id)$/;

/** Everyday names that Intl.DisplayNames does not give. */
const INFORMAL_NAMES: Readonly<Record<string, string>> = {
  jp: 'ja',
  jap: 'ja',
  cn: 'zh',
  chs: 'zh',
  cht: 'zh-Hant',
  mandarin: 'zh',
  英文: 'en',
  和文: 'ja',
  日文: 'ja',
  日本语: 'ja',
  汉语: 'zh',
  漢語: 'zh-Hant',
  简体: 'zh',
  簡体字: 'zh',
  繁體: 'zh-Hant',
  繁体字: 'zh-Hant',
};

/** Besides its own, the languages in which a language's name is recognised. */
const NAMING_LOCALES = ['en', 'ja', 'zh', 'zh-Hant'];

const englishNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const scriptNames = new Intl.DisplayNames('en', { type: 'script', fallback: 'none' });
let tagsByName: Map<string, string> | undefined;

function wordsOf(label: string): string[] {
  const folded = label.normalize('NFKC').toLowerCase();
  return folded.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same for `Chinese (Simplified)` and `simplified chinese`. */
function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

function twoLetterCodes(): string[] {
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  return letters.flatMap((first) => letters.map((second) => first + second)).filter((code) => englishNames.of(code));
}

/** The languages to offer in a list. */
export function namedLanguages(): Language[] {
  return [...new Set([...twoLetterCodes(), 'zh-Hant'].map((code) => withoutRegion(new Intl.Locale(code))))];
}

function listNames(): Map<string, string> {
  const tags = [...twoLetterCodes(), 'zh-Hans', 'zh-Hant', 'zh-TW', 'en-US', 'en-GB'];
  const options = { type: 'language', fallback: 'none', languageDisplay: 'standard' } as const;
  const namers = NAMING_LOCALES.flatMap((locale) => [
    new Intl.DisplayNames(locale, options),
    new Intl.DisplayNames(locale, { ...options, languageDisplay: 'dialect' }),
  ]);
  const names = new Map(Object.entries(INFORMAL_NAMES));
  for (const tag of tags) {
    for (const namer of [...namers, new Intl.DisplayNames([tag, 'en'], options)]) {
      const key = nameKey(namer.of(tag) ?? '');
      if (key && !names.has(key)) names.set(key, tag);
    }
  }
  return names;
}

function localeOfCode(label: string): Intl.Locale | undefined {
  const folded = label.normalize('NFKC').trim().toLowerCase();
  const code = folded.replaceAll('_', '-');
  if (NOT_A_LANGUAGE.test(folded) || !/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.test(code)) return undefined;
  const locale = new Intl.Locale(code);
  // `en_text` has the shape of a language and a script, but no script is called that.
  return englishNames.of(locale.language) && (!locale.script || scriptNames.of(locale.script)) ? locale : undefined;
}

function localeOfName(label: string): Intl.Locale | undefined {
  const tag = (tagsByName ??= listNames()).get(nameKey(label));
  return tag ? new Intl.Locale(tag) : undefined;
}

/** Words that say what a column is for, as in `English text` or `source_en`. */
const ROLE_WORDS = /(?<![a-z])(source|target|src|tgt|text|sentence|translation|term)(?![a-z])/gi;

function localeOf(label: string): Intl.Locale | undefined {
  const plain = (part: string): Intl.Locale | undefined => localeOfCode(part) ?? localeOfName(part);
  const whole = plain(label);
  if (whole) return whole;
  // `Source (en)`, `English (US)`, `ja_text`
  const [outside, inside = ''] = label
    .normalize('NFKC')
    .replace(ROLE_WORDS, '')
    .split(/[()[\]]/);
  const main = outside.replace(/^[\s_.:-]+|[\s_.:-]+$/g, '');
  const locale = plain(main || inside);
  if (!locale) return undefined;
  // The brackets of `Japanese (JA)` repeat the language, and those of `English (US)` hold a region.
  const isRegion = /^[A-Z]{2}$/.test(inside) && plain(inside)?.language !== locale.language;
  return isRegion ? new Intl.Locale(locale, { region: inside }) : locale;
}

/** Keeps the script only where it is not the language's usual one: `zh-CN` is `zh`, and `zh-TW` is `zh-Hant`. */
function withoutRegion(locale: Intl.Locale): Language {
  const { script } = locale.maximize();
  const usual = new Intl.Locale(locale.language).maximize().script;
  if (script && script !== usual) return `${locale.language}-${script}`;
  // `id` is the key of a row's identity, so Indonesian keeps its region.
  return locale.language === 'id' ? 'id-ID' : locale.language;
}

/** The language that a code or a name stands for, without its region: `English`, `JA`, `zh_CN`, `jpn`, `日本語`. */
export function parseLanguage(label: string): Language | undefined {
  const locale = localeOf(label);
  return locale && withoutRegion(locale);
}

/** The languages of one file's labels. Regions stay only where they tell two variants apart. */
export function parseLanguages(labels: Iterable<string>): Map<string, Language> {
  const parsed = [...labels].flatMap((label) => {
    const locale = localeOf(label);
    return locale ? [{ label, language: withoutRegion(locale), region: locale.region }] : [];
  });
  return new Map(
    parsed.map(({ label, language, region }) => {
      const contested = parsed.some((other) => other.language === language && other.region !== region);
      return [label, contested && region ? new Intl.Locale(language, { region }).baseName : language];
    }),
  );
}
