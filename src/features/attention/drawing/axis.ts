// The labels along one side of a map, and the bands that name their languages.
import { partsOf, type Range, runsOf, type Unit } from '../../../core/attention/units.ts';
import type { Language } from '../../../core/rows/row.ts';
import { BAND, clamp, GAP, inSight, LABEL_SIZE, labelSize, placeOf, SMALLEST_LABEL, type Track } from './layout.ts';
import type { Palette } from './palette.ts';
import { type Box, type Shape, shorten, widthOf } from './shapes.ts';

export interface Look {
  readonly palette: Palette;
  readonly languageName: (language: Language) => string;
}

export interface Axis {
  readonly side: 'left' | 'top' | 'right';
  /** Where the map ends on that side. */
  readonly edge: number;
  readonly track: Track;
  readonly units: readonly Unit[];
  readonly active?: number;
}

/** Labels that skip tokens stand well apart, so that they do not read as a sentence. */
const SAMPLE_SPACING = 24;
/** Characters that need no other form when written downwards, as ー does. */
const STACKS = /^(?:(?=[\u3000-\u9FFF])[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[。、，！？])+$/u;

/** The pixels of a range of units that are in sight, if any are. */
export function visible(track: Track, range: Range): Range | undefined {
  const [from, to] = range.map((index) => clamp(placeOf(track, index), track.from, track.to));
  return to - from > 0.01 ? [from, to] : undefined;
}

export function markedRanges(units: readonly Unit[], track: Track): Range[] {
  return runsOf(units, (unit) => unit.marked)
    .map(({ range }) => visible(track, range))
    .filter((range) => range !== undefined);
}

/** Where labels would overlap, some are left out. The tags stay, since they part the languages. */
function labelled({ track, units, active }: Axis): number[] {
  const [first, end] = inSight(track);
  const all = Array.from({ length: Math.min(end, units.length) - first }, (_, place) => first + place);
  if (track.step >= SMALLEST_LABEL) return all;
  const stride = Math.ceil(SAMPLE_SPACING / track.step);
  const wanted = [
    ...all.filter((index) => index === active),
    ...all.filter((index) => units[index].role === 'special'),
    ...all.filter((index) => index % stride === 0),
  ];
  const kept: number[] = [];
  for (const index of wanted) if (kept.every((other) => Math.abs(other - index) >= stride)) kept.push(index);
  return kept;
}

export function drawAxis(axis: Axis, { palette, languageName }: Look): Shape[] {
  const { side, edge, track, units, active } = axis;
  // `along` runs with the axis and `out` away from the map, so that one drawing serves all three sides.
  const point = (along: number, out: number): [number, number] =>
    side === 'top' ? [along, edge - out] : [side === 'left' ? edge - out : edge + out, along];
  function box([from, to]: Range, depth: number): Box {
    const [[x1, y1], [x2, y2]] = [point(from, 2), point(to, depth)];
    return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
  }
  const depth = GAP + track.room + 2;
  const sampled = track.step < SMALLEST_LABEL;
  const fullSize = sampled ? 11 : Math.min(LABEL_SIZE, Math.floor(track.step));

  const labels = labelled(axis).flatMap((index): Shape[] => {
    const unit = units[index];
    const size = labelSize(unit, fullSize);
    const middle = placeOf(track, index + 0.5);
    const half = Math.max(track.step, size + 2) / 2;
    const [x, y] = point(middle, GAP);
    const text = shorten(unit.label, size, track.room);
    const label: Shape = {
      kind: 'text',
      text,
      x,
      y,
      size,
      language: unit.language,
      fill: (unit.language && !sampled) || index === active ? palette.text : palette.muted,
      anchor: side === 'left' ? 'end' : 'start',
      turn: side !== 'top' ? undefined : STACKS.test(text) ? 'stacked' : 'sideways',
    };
    const tick: Shape = {
      kind: 'line',
      from: point(middle, 0),
      to: point(middle, 3),
      stroke: palette.muted,
      thickness: 1,
    };
    if (index !== active) return sampled ? [tick, label] : [label];
    return [{ kind: 'box', ...box([middle - half, middle + half], depth), fill: palette.active }, label];
  });

  const bands = partsOf(units).flatMap(({ key, range }): Shape[] => {
    const seen = visible(track, range);
    if (!seen) return [];
    const [from, to] = [point(seen[0] + 1, depth + 4), point(seen[1] - 1, depth + 4)];
    const line: Shape = { kind: 'line', from, to, stroke: palette.accent, thickness: 2 };
    const name = languageName(key);
    const text = widthOf(name, 12) <= seen[1] - seen[0] + track.step ? name : key;
    const [x, y] = point((seen[0] + seen[1]) / 2, depth + BAND / 2 + 1);
    const turn = side === 'top' ? undefined : 'sideways';
    return [line, { kind: 'text', text, x, y, size: 12, bold: true, fill: palette.accent, anchor: 'middle', turn }];
  });

  const marks = markedRanges(units, track).map((range): Shape => ({
    kind: 'box',
    ...box(range, depth),
    stroke: palette.marked,
    thickness: 1.5,
  }));
  return [...bands, ...labels, ...marks];
}
