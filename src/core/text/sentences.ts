// Sentence boundaries. Intl.Segmenter is no help here: it splits after `Dr.` and inside 「…。」と言った.
import type { Language } from '../rows/row.ts';
import { type Abbreviations, abbreviationsOf } from './abbreviations.ts';

/** Half-open, in UTF-16 units. */
export interface TextRange {
  start: number;
  end: number;
}

const LINE = /[^\n\r\v\f\u0085\u2028\u2029]+/g;
/** Stops, then what closes with them: quotes, brackets and footnote marks. */
const ENDING = /([.!?…。｡．！？؟।]+(?: \.)*)((?:[\p{Pe}\p{Pf}"']|\[\d+\]|“(?=\s|$)| »)*)/gu;
const WIDE_STOP = /[。｡．！？]/;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u;
/** What cannot begin a sentence: a comma, or the particle that takes up a quotation. */
const COMMA = /^\s*[,;:、，；：]/;
const PARTICLE = /^(?:と(?!ころ|ても|にかく|もかく|りあえず)|って|など|を|の|が|は(?!い|じめ)|に|や(?!はり|がて|っ))/;
const LIST_NUMBER = /^\s*[([]?(?:\p{Nd}{1,3}(?:[.．]\p{Nd}+)*|\p{L}|[ivx]+|[IVX]+)$/u;
const BRACKETS: Readonly<Record<string, string>> = {
  ')': '(',
  '）': '（',
  ']': '[',
  '」': '「',
  '』': '『',
  '》': '《',
};
/** How far a rule looks to either side of a stop, which keeps the whole linear in the text's length. */
const REACH = 40;

/** Flags the units inside brackets or corner quotes that are part of a larger sentence. */
function embeddedUnits(line: string): Uint8Array {
  const embedded = new Uint8Array(line.length);
  const open: { mark: string; index: number }[] = [];
  for (const { 0: mark, index } of line.matchAll(/[()（）[\]「」『』《》]/g)) {
    if (!BRACKETS[mark]) open.push({ mark, index });
    if (open.at(-1)?.mark !== BRACKETS[mark] || open.length === 0) continue;
    const after = line.slice(index + 1, index + REACH);
    const closesSentence = /[.!?。｡．！？]/.test(line[index - 1]) && !/^\s*[.。\p{Ll}]/u.test(after);
    const opening = open.pop()!.index;
    if (COMMA.test(after) || PARTICLE.test(after) || (!closesSentence && after.trim()))
      embedded.fill(1, opening, index);
  }
  return embedded;
}

/** Whether a full stop ends the sentence, which holds `before` it. `next` is the word that follows. */
function stopEnds(before: string, next: string, words: Abbreviations): boolean {
  const written = /[\p{L}\p{N}.'’]*$/u.exec(before.slice(-REACH))![0].replace(/^['’]/, '');
  const word = written.toLowerCase();
  if (words.leading.has(word) || LIST_NUMBER.test(before)) return false;
  if (words.numbering.has(word) && /^(?:\p{Lu}?-?\p{N}|[IVX]+\b)/u.test(next)) return false;
  const doubtful =
    words.trailing.has(word) ||
    /^(?:\p{Lu}|(?:\p{L}\.)+\p{L})$/u.test(written) ||
    (words.ordinalStop && /^\d{1,2}$/.test(word));
  if (doubtful) return /^\p{Lu}(?!\.)/u.test(next) && words.openers.has(/^\p{L}+/u.exec(next)![0].toLowerCase());
  // A word in lower case goes on after an abbreviation that is not listed, unless the writer uses no capitals.
  return !/^\p{Ll}+(?![\p{L}\p{N}_(])/u.test(next) || !/\p{Lu}/u.test(before);
}

function endsSentence(before: string, stops: string, closers: string, after: string, words: Abbreviations): boolean {
  if (COMMA.test(after) || !/[\p{L}\p{N}]/u.test(before)) return false;
  const spaced = /^\s/.test(after);
  if (WIDE_STOP.test(stops) || (!spaced && /[!?]/.test(stops) && CJK.test(before.at(-1)!) && CJK.test(after[0]))) {
    if (stops === '．' && !closers) {
      const inWord = /^[\p{N}\p{sc=Latin}]{2}$/u.test(before.at(-1)! + after[0]);
      return !inWord && !LIST_NUMBER.test(before);
    }
    return !(PARTICLE.test(after) && (closers || !/[。｡]/.test(stops)));
  }
  if (!spaced) return false;
  const next = after.replace(/^[\s\p{Ps}\p{Pi}"'¿¡]+/u, '');
  if (stops === '.' && !closers) return stopEnds(before, next, words);
  // "Stop!" she said; Yahoo! is a name; he paused... and went on.
  if (/^\p{Ll}/u.test(next)) return !closers && /[!?]/.test(stops) && !/\p{Lu}/u.test(before);
  return !/…|\. ?\./.test(stops) || /^\p{Lu}\p{Ll}/u.test(next);
}

/** The range without the white space at its ends. */
export function trimRange(text: string, { start, end }: TextRange): TextRange {
  const inside = text.slice(start, end);
  const first = end - inside.trimStart().length;
  return { start: first, end: first + inside.trim().length };
}

/** Trimmed ranges, in order, which leave out nothing but white space. A line break always ends a sentence. */
export function splitSentences(text: string, language: Language): TextRange[] {
  const words = abbreviationsOf(language);
  const ranges: TextRange[] = [];
  for (const { 0: line, index: offset } of text.matchAll(LINE)) {
    const embedded = embeddedUnits(line);
    let start = 0;
    for (const { 0: ending, 1: stops, 2: closers, index } of line.matchAll(ENDING)) {
      // Without spaces, a straight quote after a stop closes only if the sentence has opened one.
      const opensNext = WIDE_STOP.test(stops) && closers === '"' && !line.slice(start, index).includes('"');
      const end = index + (opensNext ? stops.length : ending.length);
      const after = line.slice(end, end + REACH);
      if (end === line.length || embedded[end - 1]) continue;
      if (!endsSentence(line.slice(Math.max(start, index - 10 * REACH), index), stops, closers, after, words)) continue;
      ranges.push({ start: offset + start, end: offset + end });
      start = end;
    }
    ranges.push({ start: offset + start, end: offset + line.length });
  }
  return ranges.map((range) => trimRange(text, range)).filter(({ start, end }) => end > start);
}
