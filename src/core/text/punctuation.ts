// SentencePiece folds ！？（），： to ASCII, so that is how a model writes them. This gives them their width back.
import type { Language, Span } from '../rows/row.ts';
import { spanFromUtf16 } from '../rows/spans.ts';
import { ADDRESS } from './codes.ts';
import type { Cells } from './rewrite.ts';

type Marks = Readonly<Record<string, string>>;

const SHARED: Marks = { '!': '！', '?': '？', ':': '：', ';': '；', '~': '～', '.': '。', '(': '（', ')': '）' };
const BY_SCRIPT: Readonly<Record<string, Marks>> = {
  Jpan: { ...SHARED, ',': '、' },
  Hans: { ...SHARED, ',': '，' },
  Hant: { ...SHARED, ',': '，' },
};

const WIDE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3000-\u303F\uFF01-\uFF60”…]/u;
const ALPHANUMERIC = /\w/;

const known = new Map<Language, Marks | undefined>();

function marksOf(language: Language): Marks | undefined {
  if (!known.has(language)) known.set(language, BY_SCRIPT[new Intl.Locale(language).maximize().script ?? '']);
  return known.get(language);
}

/** Whether marks such as `,` or `!?` belong to the sentence, and not to a number or to Latin text inside it. */
function belongsToSentence(marks: string, before: string, after: string): boolean {
  const [last, next] = [Array.from(before.trimEnd().slice(-2)).at(-1) ?? '', Array.from(after.trimStart())[0] ?? ''];
  if (marks.startsWith('.')) return WIDE.test(last) && (marks.length > 1 || !ALPHANUMERIC.test(after[0] ?? ''));
  if (WIDE.test(last)) return true;
  // これはPython? asks a question, but Yahoo!ニュース and Hello, world! are quoted as they are.
  if (/[!?]/.test(marks)) return !next && WIDE.test(before.replace(/\w+$/, '').trimEnd().at(-1) ?? '');
  return WIDE.test(next);
}

/** The text as cells, with the punctuation of its language outside the `kept` ranges. */
export function restorePunctuation(text: string, language: Language, kept: readonly Span[] = []): Cells {
  const cells = Array.from(text);
  const wide = marksOf(language);
  if (!wide || !/[!?:;~.,(]/.test(text)) return cells;
  const addresses = Array.from(text.matchAll(ADDRESS), ({ 0: found, index }) =>
    spanFromUtf16(text, index, index + found.length),
  );
  const isFree = (at: number): boolean => ![...kept, ...addresses].some(([start, end]) => at >= start && at < end);
  const between = (start: number, end?: number): string => cells.slice(Math.max(0, start), end).join('');
  function widen(at: number, mark = wide![cells[at]]): void {
    cells[at] = mark;
    // A wide mark brings its own space.
    for (const side of [at - 1, at + 1]) if (cells[side] === ' ' && isFree(side)) cells[side] = '';
  }

  const open: number[] = [];
  for (const [at, cell] of cells.entries()) {
    if (cell === '(' && isFree(at)) open.push(at);
    if (cell !== ')' || !isFree(at) || open.length === 0) continue;
    const start = open.pop()!;
    const neighbour =
      between(start - 2, start)
        .trimEnd()
        .slice(-1) || between(at + 1, at + 3);
    if (WIDE.test(neighbour + between(start, at))) for (const end of [start, at]) widen(end);
  }
  for (const { 0: marks, index } of text.matchAll(/[!?]+|\.+|[:;~,]/g)) {
    const [start, end] = spanFromUtf16(text, index, index + marks.length);
    if (!isFree(start) || !belongsToSentence(marks, between(0, start), between(end))) continue;
    if (!marks.startsWith('..')) for (let at = start; at < end; at++) widen(at);
    else if (marks.length % 3 === 0) for (let at = start; at < end; at++) cells[at] = (at - start) % 3 ? '' : '…';
  }
  return cells;
}

/** What parts two sentences on one line. */
export function spaceAfter(sentence: string, language: Language): string {
  return marksOf(language) && /[。、，！？：；…」』）”]$/.test(sentence) ? '' : ' ';
}
