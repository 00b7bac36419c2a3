// Katakana against Latin letters, by the consonants that are heard: Manchester and マンチェスター are both `mnjst`.

/** Katakana by the consonant that they begin with. Consonants that borrowing confuses share a letter. */
const KANA_ROWS: Readonly<Record<string, string>> = {
  k: 'カキクケコ',
  g: 'ガギグゲゴ',
  s: 'サシスセソ',
  j: 'ザジズゼゾヂヅチ',
  t: 'タツテト',
  d: 'ダデド',
  n: 'ナニヌネノン',
  h: 'ハヒフヘホ',
  b: 'バビブベボヴ',
  p: 'パピプペポ',
  m: 'マミムメモ',
  r: 'ラリルレロ',
  w: 'ワ',
};
const KANA = new Map(Object.entries(KANA_ROWS).flatMap(([sound, row]) => Array.from(row, (kana) => [kana, sound])));

/** Spellings in the order in which they are read, each with the sounds that it may have. Capitals are settled. */
const SPELLINGS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^kn/g, 'N'],
  [/^wr/g, 'R'],
  [/(?<=[a-z])[ts]s?i(?=[ao][nl])/g, 'Sa', 'Ja'],
  [/t(?=ur[ae])/g, 'J'],
  [/sch|sh/g, 'S'],
  [/t?ch/g, 'J', 'K'],
  [/th/g, 'S', 'J', 'T'],
  [/ph|f/g, 'H'],
  [/(?<=[aeiou])gh/g, ''],
  [/wh?(?=a)/g, 'W', ''],
  [/ts/g, 'T'],
  [/c(?=[eiy])/g, 'S'],
  [/[cq]/g, 'K'],
  [/x/g, 'KS'],
  [/dg|z/g, 'J'],
  [/g(?=[eiy])/g, 'J', 'G'],
  [/(?<=[aeiouy])s(?=[aeiouy])|(?<=[^s])s$/g, 'S', 'J'],
  [/m(?=[bp])/g, 'N'],
  [/r(?![aeiouyr])|r(?=e$)|(?<=[aeiou])h(?![aeiouy])/g, '', 'R'],
  [/l/g, 'R'],
  [/v/g, 'B'],
  [/[aeiouyw]/g, ''],
];

const MOST_READINGS = 16;
/** Fewer consonants than this are met by chance inside longer words, so they must be the whole word. */
const LEAST_PART = 3;

function withoutDoubles(sounds: string): string {
  return sounds.replaceAll(/(.)\1+/g, '$1');
}

/** The consonants of a run of katakana. */
export function soundOfKana(word: string): string {
  return withoutDoubles(Array.from(word, (kana) => KANA.get(kana) ?? '').join(''));
}

/** The consonants that a lower-case word may have, as it stands and as a singular. */
export function soundsOfLatin(word: string): string[] {
  const readings = SPELLINGS.reduce(
    (spellings, [pattern, ...sounds]) =>
      [...new Set(spellings.flatMap((text) => sounds.map((sound) => text.replace(pattern, sound))))].slice(
        0,
        MOST_READINGS,
      ),
    [...new Set([word, word.replace(/s$/, '')])],
  );
  return [...new Set(readings.map((reading) => withoutDoubles(reading.toLowerCase())))];
}

/** Each word is read by itself, since `d` and `g` in `Red Gate` are not those of `bridge`. */
export function soundsOfPhrase(words: readonly string[]): string[] {
  const join = (heads: string[], tails: string[]): string[] =>
    heads.flatMap((head) => tails.map((tail) => withoutDoubles(head + tail))).slice(0, MOST_READINGS ** 2);
  return words.map(soundsOfLatin).reduce(join, ['']);
}

/** What a Latin word may sound like and be this katakana word, or the first or last part of it. */
export function partsOfKana(word: string): string[] {
  const whole = soundOfKana(word);
  const parts = [whole];
  for (let length = LEAST_PART; length <= whole.length - 2; length++) {
    parts.push(whole.slice(0, length), whole.slice(-length));
  }
  return whole.length >= 2 ? parts : [];
}
