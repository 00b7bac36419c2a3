// What is on the screen, as a file.
import { groups } from 'd3';
import { csvOf, matrixTable, type Table } from '../../core/attention/csv.ts';
import { crop, type Region } from '../../core/attention/matrix.ts';
import { UserError } from '../../core/errors.ts';
import { download } from '../../ui/download.ts';
import type { Messages } from '../../ui/messages/en.ts';
import { paint } from './drawing/canvas.ts';
import { gridFigure, plotsFigure, sharesFigure } from './drawing/figures.ts';
import { readPalette } from './drawing/palette.ts';
import { cellsOf } from './drawing/scales.ts';
import type { Picture } from './drawing/shapes.ts';
import { svgOf } from './drawing/svg.ts';
import { mapHeads, panelsOf, shareNames, shareTables, type Study, thumbnailsOf } from './study.ts';

export type ExportFormat = 'svg' | 'png' | 'csv';

/** Three pixels to one are 288 dpi at the figure's own size. A huge figure gets fewer, so that a canvas can hold it. */
const PNG = { density: 3, mostPixels: 60e6, longestSide: 16_000 };

interface Content {
  figure(): Picture;
  table(): Table;
}

function contentOf(study: Study, region: Region | undefined, m: Messages): Content {
  const palette = readPalette('paper');
  const { mode } = study.view;
  const { columns } = m.attention;
  if (mode === 'heads') {
    return {
      figure() {
        const layers = groups(thumbnailsOf(study, palette), ({ layer }) => layer).map(([, heads]) =>
          heads.map(({ layer, head, share, content }) => {
            const name = m.attention.headName(layer + 1, head + 1);
            return {
              ...content,
              title: share === undefined ? name : m.attention.headWithShare(name, m.attention.percent(share)),
            };
          }),
        );
        return gridFigure(layers, palette, m);
      },
      table() {
        const heads = mapHeads(study, (matrix) => matrix).map(({ layer, head, share, content }) => ({
          keys: [layer + 1, head + 1, ...(share === undefined ? [] : [share])],
          matrix: content,
        }));
        return matrixTable([m.attention.layer, m.attention.head, columns.across].slice(0, heads[0].keys.length), heads);
      },
    };
  }
  // Only where there are several is there a column to say which.
  const key = (name: string): string[] => (study.versions.length > 1 ? [name] : []);
  if (mode === 'shares') {
    const [tables, names] = [shareTables(study), shareNames(study, m)];
    return {
      figure: () => sharesFigure(tables, names, palette, m),
      table: () => [
        [...key(columns.version), columns.word, ...names],
        ...tables.flatMap(({ title, words }) =>
          words.map(({ word, shares }) => [...key(title), word.label, ...shares]),
        ),
      ],
    };
  }
  const panels = panelsOf(study, palette, m.attention.difference).map((panel) => {
    const matrix = region ? crop(panel.matrix, region) : panel.matrix;
    return { ...panel, matrix, cells: cellsOf(matrix, panel.scale) };
  });
  return {
    figure: () => plotsFigure(mode, panels, palette, m),
    table: () =>
      matrixTable(
        key(columns.version),
        panels.map(({ title, matrix }) => ({ keys: key(title), matrix })),
      ),
  };
}

async function pngOf(picture: Picture, m: Messages): Promise<Blob> {
  const { width, height } = picture;
  const canvas = document.createElement('canvas');
  const limits = [Math.sqrt(PNG.mostPixels / (width * height)), PNG.longestSide / Math.max(width, height)];
  paint(canvas, picture, Math.min(PNG.density, ...limits));
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new UserError(m.attention.tooLarge);
  return blob;
}

/** Such as `attention-encoder-layer-4-head-mean-en-zh`. */
function nameOf({ view: { mode, kind, layer, head, block }, versions }: Study): string {
  const place = (value: number | 'mean') => (value === 'mean' ? value : value + 1);
  const heads = mode === 'heads' ? [] : ['layer', place(layer), 'head', place(head)];
  const languages = mode === 'shares' ? [] : block.split(' ');
  const parts = ['attention', kind, mode !== 'heatmap' && mode, ...heads, ...languages, versions[1] && 'compared'];
  return parts.filter(Boolean).join('-');
}

/** `region` is the part of a heatmap that is in sight. */
export async function exportView(
  format: ExportFormat,
  study: Study,
  region: Region | undefined,
  m: Messages,
): Promise<void> {
  const content = contentOf(study, region, m);
  const name = nameOf(study);
  const writers = {
    svg: () => new Blob([svgOf(content.figure(), name)], { type: 'image/svg+xml' }),
    png: () => pngOf(content.figure(), m),
    csv: () => new Blob([csvOf(content.table())], { type: 'text/csv' }),
  };
  download(await writers[format](), `${name}.${format}`);
}
