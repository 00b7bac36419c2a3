// Whole figures for a paper: the plots at a size where every label is legible, with their titles and legends.
import { sum } from 'd3';
import type { WordShares } from '../../../core/attention/measures.ts';
import type { Messages } from '../../../ui/messages/en.ts';
import type { Look } from './axis.ts';
import { LABEL_SIZE, layOut, naturalSize, type PlotKind, roomsOf } from './layout.ts';
import type { Palette } from './palette.ts';
import { drawPlot, drawThumbnail, type Panel } from './plots.ts';
import { type ColourScale, drawLegend } from './scales.ts';
import { type Picture, type Shape, widthOf } from './shapes.ts';

const LEGEND_WIDTH = 280;

/** Side by side or one under another. */
function join(direction: 'row' | 'column', gap: number, pictures: readonly Picture[], align = 0): Picture {
  const [along, across] = direction === 'row' ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const breadth = Math.max(0, ...pictures.map((picture) => picture[across]));
  let next = 0;
  const shapes = pictures.map((picture): Shape => {
    const [at, aside] = [next, Math.round((breadth - picture[across]) * align)];
    next += picture[along] + gap;
    const [x, y] = direction === 'row' ? [at, aside] : [aside, at];
    return { kind: 'group', x, y, shapes: picture.shapes };
  });
  const length = Math.max(0, next - gap);
  return direction === 'row' ? { width: length, height: breadth, shapes } : { width: breadth, height: length, shapes };
}

function caption(text: string, { text: fill }: Palette, size = 12, bold = false): Picture {
  const width = Math.ceil(widthOf(text, size) * (bold ? 1.1 : 1));
  const shape: Shape = { kind: 'text', text, x: width / 2, y: size * 0.7, size, bold, fill, anchor: 'middle' };
  return { width, height: Math.ceil(size * 1.4), shapes: [shape] };
}

function onPaper({ width, height, shapes }: Picture, { surface }: Palette): Picture {
  const margin = 10;
  const size = { width: Math.ceil(width) + 2 * margin, height: Math.ceil(height) + 2 * margin };
  const sheet: Shape = { kind: 'box', x: 0, y: 0, ...size, fill: surface };
  return { ...size, shapes: [sheet, { kind: 'group', x: margin, y: margin, shapes }] };
}

export function lookOf(palette: Palette, m: Messages): Look {
  return { palette, languageName: m.language };
}

export function legendOf(scale: ColourScale, width: number, palette: Palette, m: Messages): Picture {
  return drawLegend(scale, m.attention.legend[scale.curve], width, palette, (value) => m.number(value, 2));
}

export function plotsFigure(kind: PlotKind, panels: readonly Panel[], palette: Palette, m: Messages): Picture {
  const { matrix } = panels.at(-1)!;
  const rooms = roomsOf(panels, Infinity);
  const layout = layOut(kind, matrix, naturalSize(kind, matrix, rooms), rooms);
  const plots = panels.map((panel) => {
    const title = panels.length > 1 ? [caption(panel.title, palette, 14, true)] : [];
    const plot = drawPlot(panel, layout, lookOf(palette, m));
    return join('column', 8, [...title, plot, legendOf(panel.scale, LEGEND_WIDTH, palette, m)], 0.5);
  });
  return onPaper(join('row', 28, plots), palette);
}

/** `layers` holds each layer's heads. */
export function gridFigure(layers: readonly (readonly Panel[])[], palette: Palette, m: Messages): Picture {
  const side = 150;
  const tile = (panel: Panel): Picture => ({
    ...join('column', 2, [caption(panel.title, palette), drawThumbnail(panel, side, lookOf(palette, m))]),
    width: side,
  });
  const rows = layers.map((heads) => join('row', 12, heads.map(tile)));
  return onPaper(join('column', 12, [...rows, legendOf(layers[0][0].scale, LEGEND_WIDTH, palette, m)], 0.5), palette);
}

/** One for each source, then one for tags and punctuation. */
export function shareColours(sources: number, { blue, orange, text, marked, line }: Palette): string[] {
  const colours = [blue, orange, text, marked];
  return [...Array.from({ length: sources }, (_, which) => colours[which % colours.length]), line];
}

export interface ShareTable {
  readonly title: string;
  readonly words: readonly WordShares[];
}

/** `names` are those of the shares. */
export function sharesFigure(
  tables: readonly ShareTable[],
  names: readonly string[],
  palette: Palette,
  m: Messages,
): Picture {
  const [length, step] = [360, 24];
  const colours = shareColours(names.length - 1, palette);
  const charts = tables.map(({ title, words }) => {
    const left = Math.ceil(Math.max(0, ...words.map(({ word }) => widthOf(word.label, LABEL_SIZE)))) + 8;
    const shapes = words.flatMap(({ word: { label, language, marked }, shares }, row): Shape[] => {
      const [top, y] = [row * step + 2, (row + 0.5) * step];
      const bars = shares.flatMap((share, which): Shape[] => {
        const bar = { x: left + sum(shares.slice(0, which)) * length, y: top, width: share * length, height: step - 4 };
        const fill = which < shares.length - 1 ? palette.surface : palette.text;
        const text = m.attention.percent(share);
        const figure: Shape = { kind: 'text', text, x: bar.x + bar.width / 2, y, size: 11, fill, anchor: 'middle' };
        return [
          { kind: 'box', ...bar, fill: colours[which], stroke: palette.surface },
          ...(bar.width > 28 ? [figure] : []),
        ];
      });
      const outline: Shape = { kind: 'box', x: -3, y: top, width: left - 2, height: step - 4, stroke: palette.marked };
      return [
        { kind: 'text', text: label, language, x: left - 8, y, size: LABEL_SIZE, fill: palette.text, anchor: 'end' },
        ...bars,
        ...(marked ? [outline] : []),
      ];
    });
    const chart = { width: left + length, height: words.length * step, shapes };
    return tables.length > 1 ? join('column', 6, [caption(title, palette, 14, true), chart], 0.5) : chart;
  });
  const keys = names.map((name, which) => {
    const size = { width: 12, height: 12 };
    const swatch: Picture = { ...size, shapes: [{ kind: 'box', x: 0, y: 0, ...size, fill: colours[which] }] };
    return join('row', 4, [swatch, caption(name, palette)], 0.5);
  });
  return onPaper(join('column', 10, [join('row', 28, charts), join('row', 14, keys)], 0.5), palette);
}
