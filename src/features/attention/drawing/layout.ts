// Where the rows and columns of a map stand in a box, at a given zoom.
import type { Matrix, Region } from '../../../core/attention/matrix.ts';
import type { Range, Unit } from '../../../core/attention/units.ts';
import type { Size } from '../../../ui/use-width.ts';
import { type Box, widthOf } from './shapes.ts';

export type PlotKind = 'heatmap' | 'lines';

export interface Cell {
  readonly row: number;
  readonly column: number;
  /** Between two lists of tokens, the column was pointed at, and not the row. */
  readonly byColumn?: boolean;
}

/** As d3-zoom has it: pixels to a cell, and the place of the map's corner. */
export interface Camera {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

/** One axis, in pixels. */
export interface Track {
  /** Where the first unit begins, which may be out of sight. */
  readonly origin: number;
  readonly step: number;
  /** What is in sight. */
  readonly from: number;
  readonly to: number;
  /** The room for a label. */
  readonly room: number;
}

export interface Layout extends Size {
  readonly kind: PlotKind;
  /** What the cells or lines may take. */
  readonly area: Box;
  readonly camera: Camera;
  /** The least and the most pixels to a cell. At the least, the whole map is in sight. */
  readonly zoomRange: [number, number];
  readonly rows: Track;
  readonly columns: Track;
}

export const LABEL_SIZE = 13;
export const SMALLEST_LABEL = 9;
/** Between a label and the map, and the band that names a language. */
export const GAP = 5;
export const BAND = 26;
export const ZOOM_STEP = 1.6;
const MARGIN = 4;
const CELL = { fitted: 40, zoomed: 64 };
const LONGEST_LINE = 440;
const TALLEST = 900;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function labelSize({ role }: Unit, size: number = LABEL_SIZE): number {
  return role === 'special' ? Math.min(size, 10) : size;
}

function roomFor(units: readonly Unit[], most: number): number {
  return Math.ceil(Math.min(most, Math.max(0, ...units.map((unit) => widthOf(unit.label, labelSize(unit))))));
}

export function placeOf({ origin, step }: Track, index: number): number {
  return origin + index * step;
}

/** The units of which at least `part` is in sight. */
export function inSight({ origin, step, from, to }: Track, part = 0.5): Range {
  const first = Math.max(0, Math.ceil((from - origin) / step - 1 + part));
  return [first, Math.max(first + 1, Math.floor((to - origin) / step + 1 - part))];
}

export function regionOf(layout: Layout): Region {
  return { rows: inSight(layout.rows), columns: inSight(layout.columns) };
}

export type Rooms = readonly [rows: number, columns: number];

/** The room that the labels take, each at most `most`. */
export function roomsOf(panels: readonly { readonly matrix: Matrix }[], most: number): Rooms {
  const room = (axis: 'rows' | 'columns'): number =>
    Math.max(...panels.map(({ matrix }) => roomFor(matrix[axis], most)));
  return [room('rows'), room('columns')];
}

/** The size at which every label is legible. */
export function naturalSize(kind: PlotKind, { rows, columns }: Matrix, rooms: Rooms): Size {
  const count = Math.max(rows.length, columns.length);
  const step = clamp(Math.floor(1200 / count), 14, 24);
  const [left, other] = rooms.map((room) => room + GAP + BAND);
  return kind === 'heatmap'
    ? { width: left + columns.length * step + MARGIN, height: other + rows.length * step + MARGIN }
    : { width: left + 260 + other, height: count * step + 2 * MARGIN };
}

/** The height at which, in this width, every label shows. 0 for a map so large that it is better zoomed. */
export function legibleHeight(kind: PlotKind, { rows, columns }: Matrix, width: number, rooms: Rooms): number {
  const area = areaOf(kind, { width, height: TALLEST }, rooms);
  const [across, down] = extentOf(kind, rows.length, columns.length);
  const step = Math.min(LABEL_SIZE, area.width / across, area.height / down);
  return step < SMALLEST_LABEL ? 0 : Math.ceil(TALLEST - area.height + down * step);
}

/** In cells. The two lists of the lines view are drawn equally long, so that they scroll together. */
function extentOf(kind: PlotKind, rows: number, columns: number): [across: number, down: number] {
  return kind === 'heatmap' ? [columns, rows] : [0, Math.max(rows, columns)];
}

function areaOf(kind: PlotKind, { width, height }: Size, rooms: Rooms): Box {
  const [left, other] = rooms.map((room) => room + GAP + BAND);
  if (kind === 'heatmap') {
    return {
      x: left,
      y: other,
      width: Math.max(1, width - left - MARGIN),
      height: Math.max(1, height - other - MARGIN),
    };
  }
  const free = Math.max(1, width - left - other);
  const length = Math.min(free, LONGEST_LINE);
  return { x: left + (free - length) / 2, y: MARGIN, width: length, height: Math.max(1, height - 2 * MARGIN) };
}

/** Without a camera, the whole map is in sight. With one, it is moved as little as keeps the map in the box. */
export function layOut(kind: PlotKind, { rows, columns }: Matrix, size: Size, rooms: Rooms, wanted?: Camera): Layout {
  const area = areaOf(kind, size, rooms);
  const [across, down] = extentOf(kind, rows.length, columns.length);
  const least = Math.min(area.width / across, area.height / down, CELL.fitted);
  const k = clamp(wanted?.k ?? least, least, CELL.zoomed);
  const hold = (at: number, start: number, room: number, length: number): number =>
    length <= room ? start + (room - length) / 2 : clamp(at, start + room - length, start);
  const x = hold(wanted?.x ?? 0, area.x, area.width, across * k);
  const y = hold(wanted?.y ?? 0, area.y, area.height, down * k);
  const vertical = { origin: y, from: Math.max(y, area.y), to: Math.min(y + down * k, area.y + area.height) };
  const horizontal = { origin: x, from: Math.max(x, area.x), to: Math.min(x + across * k, area.x + area.width) };
  return {
    ...size,
    kind,
    area,
    camera: { k, x, y },
    zoomRange: [least, CELL.zoomed],
    rows: { ...vertical, step: (down * k) / rows.length, room: rooms[0] },
    columns:
      kind === 'heatmap'
        ? { ...horizontal, step: k, room: rooms[1] }
        : { ...vertical, step: (down * k) / columns.length, room: rooms[1] },
  };
}

/** About the cell, or else the middle. */
export function zoomed({ camera, area, zoomRange, rows, columns }: Layout, factor: number, cell?: Cell): Camera {
  const k = clamp(camera.k * factor, ...zoomRange);
  const x = cell ? placeOf(columns, cell.column + 0.5) : area.x + area.width / 2;
  const y = cell ? placeOf(rows, cell.row + 0.5) : area.y + area.height / 2;
  return { k, x: x - ((x - camera.x) * k) / camera.k, y: y - ((y - camera.y) * k) / camera.k };
}

/** Moved as little as brings the cell into sight. */
export function showing({ kind, camera, rows, columns }: Layout, cell: Cell): Camera {
  const shift = (track: Track, index: number): number =>
    Math.max(0, track.from - placeOf(track, index)) - Math.max(0, placeOf(track, index + 1) - track.to);
  const [down, across] = [shift(rows, cell.row), shift(columns, cell.column)];
  if (kind === 'lines') return { ...camera, y: camera.y + (cell.byColumn ? across : down) };
  return { ...camera, x: camera.x + across, y: camera.y + down };
}

/** Between two lists, a token of either is pointed at, together with its strongest partner. */
export function cellAt({ kind, area, rows, columns }: Layout, matrix: Matrix, x: number, y: number): Cell | undefined {
  const indexAt = ({ origin, step, from, to }: Track, at: number) =>
    at >= from && at < to ? Math.floor((at - origin) / step) : undefined;
  const [row, column] = [indexAt(rows, y), indexAt(columns, kind === 'heatmap' ? x : y)];
  if (row === undefined || column === undefined) return undefined;
  if (kind === 'heatmap') return { row, column };
  return x < area.x + area.width / 2 ? strongest(matrix, { row }) : strongest(matrix, { column });
}

export function strongest({ rows, columns, weights }: Matrix, line: { row: number } | { column: number }): Cell {
  const cells: Cell[] =
    'row' in line
      ? columns.map((_, column) => ({ ...line, column }))
      : rows.map((_, row) => ({ ...line, row, byColumn: true }));
  const strength = ({ row, column }: Cell): number => Math.abs(weights[row * columns.length + column]);
  return cells.reduce((best, cell) => (strength(cell) > strength(best) ? cell : best));
}

export function isZoomed({ camera, zoomRange }: Layout): boolean {
  return camera.k > zoomRange[0];
}
