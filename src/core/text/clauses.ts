import type { Language } from '../rows/row.ts';
import { writingOf } from '../terms/writing.ts';

/** How good a place to cut lies after each kind of mark. The comma of 1,000 and the colon of 3:15 are not marks. */
const MARKS: readonly (readonly [before: RegExp, worth: number])[] = [
  [/(?:[.!?;] |[。！？；])$/, 9],
  [/(?:: |：)$/, 8],
  [/(?:, |[、，]|\P{ASCII}[,;])$/u, 6],
  [/(?:[)\]—–] |[）」』])$/, 4],
  [/\s$/, 3],
];
const WORD_EDGE = 2;
/** What a cut loses by lying at an end of the text, against one in its middle. */
const OFF_CENTRE = 1.9;
const REACH = 12;

/**
 * Cuts a text in two at the strongest boundary, and of those the nearest to its middle. `places` are the code points
 * at which it may be cut, such as where its tokens begin.
 */
export function bisect(text: string, language: Language, places: readonly number[]): [string, string] | undefined {
  const points = Array.from(text);
  const between = (start: number, end?: number): string => points.slice(Math.max(0, start), end).join('');
  const inner = [...new Set(places.map((place) => place + Number(/\s/.test(points[place] ?? ''))))].filter(
    (place) => place > 0 && place < points.length,
  );
  // A part of a token or two would be translated as nonsense.
  const margin = inner.length > 8 ? 3 : 0;
  let best: { place: number; worth: number } | undefined;
  for (const place of inner.slice(margin, inner.length - margin)) {
    const before = between(place - REACH, place);
    const penalty = OFF_CENTRE * Math.abs((2 * place) / points.length - 1);
    const mark = MARKS.find(([pattern]) => pattern.test(before))?.[1];
    if (best && (mark ?? WORD_EDGE) - penalty <= best.worth) continue;
    const isEdge = (): boolean =>
      writingOf(language)
        .words.segment(before + between(place, place + REACH))
        .containing(before.length)?.index === before.length;
    const worth = (mark ?? (isEdge() ? WORD_EDGE : 0)) - penalty;
    if (!best || worth > best.worth) best = { place, worth };
  }
  return best && [between(0, best.place).trim(), between(best.place).trim()];
}
