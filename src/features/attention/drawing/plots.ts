// The two ways to draw a matrix: as cells, and as lines between two lists of tokens.
import type { Matrix } from '../../../core/attention/matrix.ts';
import { partsOf, type Range, type Unit } from '../../../core/attention/units.ts';
import { drawAxis, type Look, markedRanges, visible } from './axis.ts';
import { type Cell, inSight, type Layout, placeOf, type Track } from './layout.ts';
import { type ColourScale, isDifference } from './scales.ts';
import type { Box, Cells, Picture, Shape } from './shapes.ts';

/** A matrix with its colours. */
export interface Panel {
  readonly title: string;
  readonly matrix: Matrix;
  readonly scale: ColourScale;
  readonly cells: Cells;
}

/** More would be a blot, and slow. */
const MOST_LINES = 600;
/** Of the largest weight. A fainter line could not be seen. */
const FAINTEST_LINE = 0.02;

function boxOf([top, bottom]: Range, [left, right]: Range): Box {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Where one language ends and a tag or another begins, so that the blocks stand out. */
function borders(units: readonly Unit[], track: Track): number[] {
  const edges = new Set(partsOf(units).flatMap(({ range }) => range));
  return [...edges].map((index) => placeOf(track, index)).filter((at) => at > track.from + 0.5 && at < track.to - 0.5);
}

function drawCursor({ rows, columns }: Layout, cell: Cell, { palette }: Look): Shape[] {
  const [down, across] = [visible(rows, [cell.row, cell.row + 1]), visible(columns, [cell.column, cell.column + 1])];
  if (!down || !across) return [];
  // Around a tiny cell, the frame grows until it can be found.
  const grow = Math.max(0, (10 - rows.step) / 2);
  const box = boxOf([down[0] - grow, down[1] + grow], [across[0] - grow, across[1] + grow]);
  return [
    { kind: 'box', ...box, stroke: palette.halo, thickness: 4 },
    { kind: 'box', ...box, stroke: palette.cursor, thickness: 2 },
  ];
}

function drawHeatmap({ matrix, cells, scale }: Panel, layout: Layout, look: Look, cell?: Cell): Shape[] {
  const { rows, columns } = layout;
  const { palette } = look;
  const down: Range = [rows.from, rows.to];
  const across: Range = [columns.from, columns.to];
  const inCells = ({ origin, step, from, to }: Track): Range => [(from - origin) / step, (to - origin) / step];
  const border = {
    kind: 'line',
    stroke: isDifference(scale) ? palette.line : palette.cursor,
    thickness: 1,
    // A full line would cover a tag's own cells where they are tiny.
    opacity: rows.step < 4 ? 0.2 : 0.7,
  } as const;
  const outlined = [
    ...markedRanges(matrix.rows, rows).map((range) => boxOf(range, across)),
    ...markedRanges(matrix.columns, columns).map((range) => boxOf(down, range)),
  ];
  return [
    { kind: 'cells', ...boxOf(down, across), cells, window: boxOf(inCells(rows), inCells(columns)) },
    ...(isDifference(scale) ? [{ kind: 'box', ...boxOf(down, across), stroke: palette.line } as const] : []),
    ...borders(matrix.rows, rows).map((y): Shape => ({ ...border, from: [across[0], y], to: [across[1], y] })),
    ...borders(matrix.columns, columns).map((x): Shape => ({ ...border, from: [x, down[0]], to: [x, down[1]] })),
    ...outlined.map((box): Shape => ({ kind: 'box', ...box, stroke: palette.marked, thickness: 1.5 })),
    ...drawAxis({ side: 'left', edge: across[0], track: rows, units: matrix.rows, active: cell?.row }, look),
    ...drawAxis({ side: 'top', edge: down[0], track: columns, units: matrix.columns, active: cell?.column }, look),
    ...(cell ? drawCursor(layout, cell, look) : []),
  ];
}

/** The strongest cells of these rows and columns, the weakest of them first. */
function strongestCells({ matrix, scale }: Panel, rows: Range, columns: Range): number[] {
  const grades = Array.from({ length: 201 }, (): number[] => []);
  const least = FAINTEST_LINE * scale.largest;
  for (let row = rows[0]; row < rows[1]; row++) {
    for (let column = columns[0]; column < columns[1]; column++) {
      const index = row * matrix.columns.length + column;
      const strength = Math.abs(matrix.weights[index]);
      if (strength >= least) grades[Math.round((200 * strength) / scale.largest)].push(index);
    }
  }
  let found: number[] = [];
  while (grades.length > 0 && found.length < MOST_LINES) found = grades.pop()!.concat(found);
  return found.slice(-MOST_LINES);
}

function drawLines(panel: Panel, { area, rows, columns }: Layout, look: Look, cell?: Cell): Shape[] {
  const { matrix, cells, scale } = panel;
  const [left, right] = [area.x, area.x + area.width];
  const thickest = Math.min(4, Math.max(1, rows.step / 3));
  const line = (index: number, opacity?: number): Shape => ({
    kind: 'line',
    from: [left, placeOf(rows, Math.floor(index / cells.columns) + 0.5)],
    to: [right, placeOf(columns, (index % cells.columns) + 0.5)],
    stroke: cells.colours[cells.levels[index]],
    thickness: 1 + ((thickest - 1) * Math.abs(matrix.weights[index])) / scale.largest,
    opacity,
  });
  const everyColumn: Range = [0, matrix.columns.length];
  const all = strongestCells(panel, inSight(rows), everyColumn);
  const own = !cell
    ? []
    : cell.byColumn
      ? strongestCells(panel, [0, matrix.rows.length], [cell.column, cell.column + 1])
      : strongestCells(panel, [cell.row, cell.row + 1], everyColumn);
  return [
    ...all.map((index) => line(index, cell && 0.12)),
    ...own.map((index) => line(index)),
    ...drawAxis({ side: 'left', edge: left, track: rows, units: matrix.rows, active: cell?.row }, look),
    ...drawAxis({ side: 'right', edge: right, track: columns, units: matrix.columns, active: cell?.column }, look),
  ];
}

export function drawPlot(panel: Panel, layout: Layout, look: Look, cell?: Cell): Picture {
  const shapes = (layout.kind === 'heatmap' ? drawHeatmap : drawLines)(panel, layout, look, cell);
  return { width: layout.width, height: layout.height, shapes };
}

/** The cells alone, as large as fits a square. */
export function drawThumbnail({ matrix, cells, scale }: Panel, side: number, { palette }: Look): Picture {
  const [across, down] = [matrix.columns.length, matrix.rows.length];
  const step = side / Math.max(across, down);
  const box = { x: 0, y: 0, width: across * step, height: down * step };
  const shapes: Shape[] = [{ kind: 'cells', ...box, cells, window: { x: 0, y: 0, width: across, height: down } }];
  if (isDifference(scale)) shapes.push({ kind: 'box', ...box, stroke: palette.line });
  return { ...box, shapes };
}
