import * as fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { plotsFigure } from '../../../src/features/attention/drawing/figures.ts';
import { cellAt, layOut, placeOf, regionOf, showing } from '../../../src/features/attention/drawing/layout.ts';
import { cellsOf, differenceScale, drawLegend, weightScale } from '../../../src/features/attention/drawing/scales.ts';
import { svgOf } from '../../../src/features/attention/drawing/svg.ts';
import { en } from '../../../src/ui/messages/en.ts';

const palette = new Proxy({}, { get: () => '#000000' });
const units = (labels) => labels.map((label) => ({ label, role: 'word', language: 'ja' }));

function figureOf(kind, labels, weights) {
  const matrix = { rows: units(labels), columns: units(labels), weights };
  const scale = weightScale(1, 'linear');
  const svg = svgOf(
    plotsFigure(kind, [{ title: '', matrix, scale, cells: cellsOf(matrix, scale) }], palette, en),
    '<&>',
  );
  const [texts, tags] = [[], []];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    tags.push(tag);
    if (tag.attributes['xml:lang']) texts.push('');
  });
  parser.on(
    'text',
    (text) =>
      text.trim() &&
      tags.findLast(({ name }) => name !== 'tspan').attributes['xml:lang'] &&
      texts.push(texts.pop() + text),
  );
  parser.write(svg).close();
  return { texts, tags, scale };
}

test.each(['heatmap', 'lines'])('an SVG of the %s holds every label whole, as text', (kind) => {
  const labels = [
    '<script>"&',
    '沖縄',
    '𠮷',
    'コーヒー',
    'x'.repeat(60),
    ...Array.from({ length: 300 }, (_, n) => `${n}`),
    'a\u0001',
  ];
  const { texts, tags } = figureOf(kind, labels, new Float32Array(labels.length ** 2));
  const written = labels.with(-1, 'a\uFFFD');
  expect(texts).toEqual([...written, ...written]);
  expect(tags.map(({ name }) => name)).not.toContain('script');
});

test('an SVG’s cells are where their weights are', () => {
  const { tags, scale } = figureOf('heatmap', ['a', 'b'], Float32Array.of(0, 1, 0.5, 0.5));
  const paths = tags.filter(({ name }) => name === 'path').slice(0, 3);
  expect(paths.map(({ attributes: { fill, d } }) => [scale.colours.indexOf(fill), d])).toEqual([
    [0, 'M0 0h1v1h-1z'],
    [127, 'M0 1h2v1h-2z'],
    [254, 'M1 0h1v1h-1z'],
  ]);
});

test('from any camera, a cell can be brought into sight and is then found under the pointer', async () => {
  const count = fc.integer({ min: 1, max: 512 });
  const place = fc.integer({ min: -40_000, max: 1000 });
  const cameras = fc.record({ k: fc.double({ min: 0.01, max: 100, noNaN: true }), x: place, y: place });
  await fc.assert(
    fc.property(count, count, count, count, cameras, (rows, columns, down, across, camera) => {
      const matrix = { rows: Array(rows), columns: Array(columns) };
      const lay = (wanted) => layOut('heatmap', matrix, { width: 900, height: 500 }, [60, 60], wanted);
      expect(regionOf(lay())).toEqual({ rows: [0, rows], columns: [0, columns] });
      const cell = { row: down % rows, column: across % columns };
      const layout = lay(showing(lay(camera), cell));
      const [x, y] = [placeOf(layout.columns, cell.column + 0.5), placeOf(layout.rows, cell.row + 0.5)];
      expect(cellAt(layout, matrix, x, y)).toEqual(cell);
    }),
  );
});

test.each([
  [weightScale(0.5, 'root'), [0, 0.03125, 0.125, 0.28125, 0.5]],
  [weightScale(1, 'log'), [0.0001, 0.001, 0.01, 0.1, 1]],
  [differenceScale(0.5, palette), [-0.5, -0.25, 0, 0.25, 0.5]],
])('a legend’s numbers get the colours above them', (scale, ticks) => {
  const { shapes } = drawLegend(scale, '', 1000, palette, String);
  expect(shapes.slice(2).map(({ text }) => Number(text))).toEqual(ticks.map((tick) => expect.closeTo(tick, 9)));
  const { levels } = cellsOf({ columns: ticks, weights: Float32Array.from(ticks) }, scale);
  levels.forEach((level, place) => expect(Math.abs(level - 63.5 * place)).toBeLessThan(0.6));
});
