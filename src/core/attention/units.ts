// What stands along an axis of an attention map: single tokens, or runs of them that make a word.
import type { Language, Span, Texts } from '../rows/row.ts';
import { codePointLength, sliceSpan, trimSpan } from '../rows/spans.ts';
import { writingOf } from '../terms/writing.ts';
import { tokenLabel } from '../tokenizer/labels.ts';
import { WORD_START } from '../tokenizer/normalizer.ts';
import type { PromptToken } from '../tokenizer/token.ts';

export type Side = 'source' | 'target';

export interface MarkedSpan {
  readonly language: Language;
  readonly span: Span;
}

/** What the encoder or the decoder reads, with the texts that its tokens point into. */
export interface Sequence {
  readonly side: Side;
  readonly tokens: readonly PromptToken[];
  readonly texts: Texts;
  readonly marks: readonly MarkedSpan[];
}

export interface Unit {
  readonly label: string;
  readonly role: 'word' | 'punctuation' | 'special';
  readonly side: Side;
  /** A special token has none, and an empty span. */
  readonly language?: Language;
  readonly span: Span;
  readonly marked: boolean;
  /** The place of its first token, and its tokens as the vocabulary spells them. */
  readonly first: number;
  readonly pieces: readonly string[];
}

/** A half-open range of places along an axis. */
export type Range = readonly [start: number, end: number];

function wordStarts(text: string, language: Language): Set<number> {
  const starts = new Set<number>();
  let place = 0;
  for (const { segment } of writingOf(language).words.segment(text)) {
    starts.add(place);
    place += codePointLength(segment);
  }
  return starts;
}

/**
 * The tokens before which the text can be cut, each with a name for that place which holds under any tokenizer.
 * No cut parts the bytes of a character, or a lone ▁ from what it opens.
 */
function cutsOf({ tokens, texts }: Sequence, words: boolean): Map<number, string> {
  const cuts = new Map<number, string>();
  let starts: Set<number> | undefined;
  let reached: number | undefined;
  let loneSpace: number | undefined;
  for (const [index, { language, piece, ...token }] of tokens.entries()) {
    if (!language || language !== tokens[index - 1]?.language) {
      cuts.set(index, language ?? piece);
      reached = loneSpace = undefined;
      starts = language && words ? wordStarts(texts[language], language) : undefined;
    }
    if (!language) continue;
    const [start, end] = trimSpan(texts[language], [token.start, token.end]);
    if (piece === WORD_START) loneSpace ??= index;
    if (piece === WORD_START || start === end) continue;
    if (reached !== undefined && start >= reached && (starts?.has(start) ?? true)) {
      cuts.set(loneSpace ?? index, `${language} ${start}`);
    }
    loneSpace = undefined;
    reached = Math.max(reached ?? 0, end);
  }
  return cuts;
}

function unitOf({ side, tokens, texts }: Sequence, [first, end]: Range, marks: readonly MarkedSpan[]): Unit {
  const own = tokens.slice(first, end);
  const { language } = own[0];
  const text = language ? texts[language] : '';
  const span = trimSpan(text, [own[0].start, Math.max(...own.map((token) => token.end))]);
  const label = own.length === 1 ? tokenLabel(own[0], text) : sliceSpan(text, span) || own[0].piece;
  return {
    label: label.replaceAll(/\s+/g, ' '),
    role: !language ? 'special' : label === WORD_START || /^\p{P}+$/u.test(label) ? 'punctuation' : 'word',
    side,
    language,
    span,
    marked: marks.some((mark) => mark.language === language && mark.span[0] < span[1] && span[0] < mark.span[1]),
    first,
    pieces: own.map((token) => token.piece),
  };
}

/**
 * The units of each reading of one text. Several readings are cut only where all of them can be, so that their units
 * of text match one to one: a taught term's piece stands against the pieces that it replaced.
 */
export function unitsOf(readings: readonly Sequence[], words: boolean): Unit[][] {
  const marks = readings.flatMap((reading) => reading.marks);
  const cuts = readings.map((reading) => cutsOf(reading, words));
  const names = cuts.map((own) => new Set(own.values()));
  return readings.map((reading, which) => {
    const { tokens } = reading;
    const firsts =
      readings.length === 1 && !words
        ? [...tokens.keys()]
        : [...cuts[which]]
            .filter(([index, name]) => !tokens[index].language || names.every((all) => all.has(name)))
            .map(([index]) => index);
    return firsts.map((first, place) => unitOf(reading, [first, firsts[place + 1] ?? tokens.length], marks));
  });
}

/** Each run of neighbours for which `keyOf` gives the same, unless that is nothing. */
export function runsOf<Key>(
  units: readonly Unit[],
  keyOf: (unit: Unit) => Key | undefined | false,
): { key: Key; range: Range }[] {
  const runs: { key: Key; range: [number, number] }[] = [];
  for (const [index, unit] of units.entries()) {
    const key = keyOf(unit);
    if (!key) continue;
    const last = runs.at(-1);
    if (last?.key === key && last.range[1] === index) last.range[1]++;
    else runs.push({ key, range: [index, index + 1] });
  }
  return runs;
}

/** Where each language stands. */
export function partsOf(units: readonly Unit[]): { key: Language; range: Range }[] {
  return runsOf(units, (unit) => unit.language);
}
