// The numbers that a text says without digits, so that `three` may become `3` and `3` may become `三` unremarked.
import type { Language } from '../rows/row.ts';

const HAN_DIGITS = ['〇零', '一', '二两兩', '三', '四', '五', '六', '七', '八', '九'];

/** Multipliers, which follow digits too: `3 million`, `300万`. */
export const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    十: 10,
    百: 100,
    千: 1e3,
    万: 1e4,
    萬: 1e4,
    億: 1e8,
    亿: 1e8,
    兆: 1e12,
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    million: 1e6,
    billion: 1e9,
    bn: 1e9,
    trillion: 1e12,
  }),
);

function counted(words: string, first: number, step = 1): [string, number][] {
  return words.split(' ').map((word, i) => [word, first + i * step]);
}

const COUNTING: ReadonlyMap<string, number> = new Map([
  ...HAN_DIGITS.flatMap((forms, value) => Array.from(forms, (form): [string, number] => [form, value])),
  ...counted('zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen', 0),
  ...counted('sixteen seventeen eighteen nineteen', 16),
  ...counted('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ...counted('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth', 1),
  ...counted('fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth', 14),
]);

/** Words that a translation may give in figures: half an hour as 30分, a few as 2、3. */
const IMPLIED: readonly (readonly [RegExp, readonly number[]])[] = [
  [/\b(?:twice|both|double|pair|couple|few|fortnight|binary|another)\b|ふた|双|倍|几|幾/, [2, 3]],
  [/\bhalf|半/, [2, 30, 50, 0.5]],
  [/\bquarter|刻/, [4, 15, 25, 45]],
  [/\b(?:noon|midnight)\b|正午|中午/, [12, 0]],
  [/\b(?:decade|teen)/, [10]],
  [/\bcentur/, [100]],
  [/ゼロ/, [0]],
];

/** The languages whose number words are listed here. */
export function knowsNumberWords(language: Language): boolean {
  return /^(?:en|ja|zh)\b/.test(language);
}

/** The value of counts and multipliers in a row, such as 3, 万, 5, 千. */
export function composeNumber(parts: readonly (number | string)[]): number {
  let [total, group, count, largest] = [0, 0, 0, 0];
  for (const part of parts) {
    const scale = typeof part === 'string' ? SCALES.get(part) : undefined;
    if (!scale) count += typeof part === 'number' ? part : COUNTING.get(part)!;
    // English counts in thousands, and Chinese and Japanese in ten thousands.
    else if (scale < 1e3 || part === '千') [group, count] = [group + (count || 1) * scale, 0];
    else {
      total = scale > largest ? (total + group + count || 1) * scale : total + (group + count || 1) * scale;
      [group, count, largest] = [0, 0, Math.max(largest, scale)];
    }
  }
  return Number((total + group + count).toPrecision(15));
}

const months = new Map<Language, string[][]>();

function monthsOf(language: Language): string[][] {
  if (!months.has(language)) {
    const formats = (['long', 'short'] as const).map((month) => new Intl.DateTimeFormat(language, { month }));
    const names = (index: number): string[] =>
      formats.map((format) =>
        format
          .format(new Date(2001, index, 15))
          .toLowerCase()
          .replace('.', ''),
      );
    months.set(
      language,
      Array.from({ length: 12 }, (_, index) => names(index)),
    );
  }
  return months.get(language)!;
}

/** Every value that the words may stand for, whole or in part. The text is folded. */
export function valuesInWords(text: string, language: Language): number[] {
  const values = IMPLIED.flatMap(([pattern, implied]) => (pattern.test(text) ? implied : []));
  let run: string[] = [];
  for (const word of [...(text.match(/\p{sc=Han}|[^\P{L}\p{sc=Han}]+|[^\s-]/gu) ?? []), '']) {
    const month = monthsOf(language).findIndex((names) => names.includes(word));
    if (month >= 0) values.push(month + 1);
    if (COUNTING.has(word) || SCALES.has(word)) run.push(word);
    else if (word !== 'and' && run.length > 0) {
      // 二〇二四 and nineteen eighty are read digit by digit, and `two thirty` is two numbers.
      values.push(Number(run.map((part) => COUNTING.get(part)).join('')));
      for (let cut = 0; cut < Math.min(run.length, 12); cut++) {
        values.push(composeNumber(run.slice(cut)), composeNumber(run.slice(0, cut + 1)), composeNumber([run[cut]]));
      }
      run = [];
    }
  }
  return values;
}
