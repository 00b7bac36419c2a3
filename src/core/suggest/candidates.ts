// Counts the words and phrases of a corpus that have the shape of a term. No model is needed, so all rows are read.
import type { Language, Row } from '../rows/row.ts';
import { spansOf, spanToUtf16 } from '../rows/spans.ts';
import { fold, writingOf } from '../terms/writing.ts';
import { type Unit, unitsOf } from './units.ts';

/**
 * `run` is all of a stretch of katakana, Han or capitalised words, as most names are; `word` is any other single word,
 * `phrase` any other sequence, and `fragment` a word that is probably a verb form or part of one.
 */
export type Shape = 'run' | 'word' | 'phrase' | 'fragment';

export interface Place {
  readonly row: number;
  /** UTF-16 units of the target text. */
  readonly start: number;
  readonly end: number;
}

export interface Candidate {
  readonly key: string;
  /** Its usual spelling, and by how many sightings that leads. */
  text: string;
  lead: number;
  shape: Shape;
  /** How many rows have it, and the last of them. */
  examples: number;
  lastRow: number;
  /** In the first few of those rows. */
  readonly places: Place[];
}

const LONGEST_PHRASE = 4;
/** Keys longer than this are clauses, addresses or code. */
const LONGEST_KEY = 48;
const PLACES_KEPT = 4;
const SHAPE_ORDER: readonly Shape[] = ['run', 'word', 'phrase', 'fragment'];

export class Candidates {
  readonly byKey: Map<string, Candidate> = new Map();
  /** The keys of what the rows have marked. */
  readonly marked: Set<string> = new Set();
  words = 0;
  private readonly common = new Map<string, boolean>();

  constructor(
    private readonly language: Language,
    /** True of words such as `the` and 的, which neither begin nor end a term. */
    private readonly isCommon: (key: string) => boolean,
  ) {}

  add(row: Row, index: number): void {
    const text = row.texts[this.language];
    const marks = spansOf(row, this.language).map((span) => spanToUtf16(text, span));
    for (const mark of marks) this.marked.add(fold(text.slice(...mark).trim()));
    const units = unitsOf(text, this.language);
    this.words += units.length;
    const weak = units.map((unit) => this.isWeak(text, unit));
    for (const [first, { start }] of units.entries()) {
      if (weak[first] && units[first].kind !== 'han') continue;
      for (let last = first; last < Math.min(first + LONGEST_PHRASE, units.length); last++) {
        const { end, follows, kind } = units[last];
        if (last > first && (!follows || kind === 'grammar' || kind === 'inflected' || kind === 'number')) break;
        const shape = this.shapeOf(units, weak, first, last);
        if (shape && !marks.some((mark) => mark[0] < end && start < mark[1])) {
          this.count(text.slice(start, end), shape, { row: index, start, end });
        }
        if (kind === 'grammar' || kind === 'inflected') break;
      }
    }
  }

  private isWeak(text: string, { start, end, kind }: Unit): boolean {
    if (kind === 'number' || (kind === 'grammar' && end - start < 3)) return true;
    const word = text.slice(start, end);
    if (!this.common.has(word)) this.common.set(word, this.isCommon(fold(word)));
    return this.common.get(word)!;
  }

  private shapeOf(units: readonly Unit[], weak: readonly boolean[], first: number, last: number): Shape | undefined {
    const { kind, start } = units[first];
    const inside = units.slice(first, last + 1);
    if (weak[first] || weak[last]) {
      // Japanese parts its nouns with kana, so a common word may belong to one: 日本銀行. Chinese has no such sign.
      const kanaNear = [units[first - 1], units[last + 1]].some((unit) => unit?.kind === 'grammar');
      return first < last && kanaNear && inside.every((unit) => unit.kind === 'han') ? 'phrase' : undefined;
    }
    if (kind === 'grammar' || kind === 'inflected' || units[last].end - start < 2) return 'fragment';
    const goesOn = (other: number, joint: number): boolean =>
      units[other]?.kind === kind && units[joint].follows && !weak[other];
    const whole = kind !== 'plain' && !goesOn(first - 1, first) && !goesOn(last + 1, last + 1);
    // A capital says nothing at the start of a text.
    const opening = kind === 'capital' && last === 0 && writingOf(this.language).spaced;
    if (whole && !opening && inside.every((unit) => unit.kind === kind)) return 'run';
    return first === last ? 'word' : 'phrase';
  }

  private count(text: string, shape: Shape, place: Place): void {
    if (text.length > LONGEST_KEY) return;
    const key = fold(text);
    const known = this.byKey.get(key);
    if (!known) {
      this.byKey.set(key, { key, text, lead: 1, shape, examples: 1, lastRow: place.row, places: [place] });
      return;
    }
    if (SHAPE_ORDER.indexOf(shape) < SHAPE_ORDER.indexOf(known.shape)) known.shape = shape;
    // A majority vote, since a word may owe its capital to its place.
    known.lead += text === known.text ? 1 : -1;
    if (known.lead < 0 || (known.lead === 0 && text === key)) [known.text, known.lead] = [text, -known.lead];
    if (known.lastRow === place.row) return;
    known.lastRow = place.row;
    if (known.examples++ < PLACES_KEPT) known.places.push(place);
  }
}
