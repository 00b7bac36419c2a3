// Plain SVG 1.1 with live text and no styles, images or fonts inside, so that drawing programs and LaTeX take it.
import { escapeXml } from '../../../core/formats/xml.ts';
import { BASELINE, type Box, type Cells, fontOf, type Picture, type Shape, stackOf, type TextShape } from './shapes.ts';

type Attributes = Readonly<Record<string, string | number | undefined>>;

const round = (value: number): number => Number(value.toFixed(3));

/** `content` is markup. */
function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function textElement(shape: TextShape): string {
  const { text, x, y, size, turn, language } = shape;
  const look = {
    'xml:lang': language,
    'font-family': language && fontOf(language),
    'font-size': size,
    'font-weight': shape.bold ? 'bold' : undefined,
    'text-anchor': turn === 'stacked' ? 'middle' : shape.anchor,
    fill: shape.fill,
  };
  if (turn === 'stacked') {
    const characters = stackOf(shape).map((place) =>
      element('tspan', { x, y: place.y + BASELINE * size }, escapeXml(place.character)),
    );
    return element('text', look, characters.join(''));
  }
  const transform = turn && `rotate(-90 ${round(x)} ${round(y)})`;
  return element('text', { x, y: y + BASELINE * size, transform, ...look }, escapeXml(text));
}

/** One path a colour, with neighbours of a row joined. The window holds whole cells. */
function cellPaths({ columns, levels, colours }: Cells, window: Box): string {
  const paths = colours.map(() => '');
  for (let y = 0; y < window.height; y++) {
    const row = levels.subarray((window.y + y) * columns + window.x);
    for (let x = 0, run = 1; x < window.width; x += run, run = 1) {
      while (x + run < window.width && row[x + run] === row[x]) run++;
      paths[row[x]] += `M${x} ${y}h${run}v1h-${run}z`;
    }
  }
  return paths.map((d, level) => d && element('path', { fill: colours[level], d })).join('');
}

function elementOf(shape: Shape): string {
  switch (shape.kind) {
    case 'text':
      return textElement(shape);
    case 'box': {
      const { x, y, width, height, fill = 'none', stroke, thickness } = shape;
      return element('rect', { x, y, width, height, fill, stroke, 'stroke-width': thickness });
    }
    case 'line': {
      const { from, to, stroke, thickness, opacity } = shape;
      const ends = { x1: from[0], y1: from[1], x2: to[0], y2: to[1] };
      return element('line', { ...ends, stroke, 'stroke-width': thickness, opacity });
    }
    case 'cells': {
      const { x, y, width, height, cells, window } = shape;
      const transform = `matrix(${[width / window.width, 0, 0, height / window.height, x, y].map(round).join(' ')})`;
      return element('g', { transform, 'shape-rendering': 'crispEdges' }, cellPaths(cells, window));
    }
    case 'group':
      return element('g', { transform: `translate(${round(shape.x)} ${round(shape.y)})` }, elementsOf(shape.shapes));
  }
}

function elementsOf(shapes: readonly Shape[]): string {
  return `\n${shapes.map(elementOf).join('\n')}\n`;
}

export function svgOf({ width, height, shapes }: Picture, title: string): string {
  const viewBox = `0 0 ${round(width)} ${round(height)}`;
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox, 'font-family': fontOf() };
  const content = element('title', {}, escapeXml(title)) + elementsOf(shapes);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('svg', root, content)}\n`;
}
