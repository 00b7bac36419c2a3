import { rgb } from 'd3';
import { BASELINE, type Cells, fontOf, type Picture, type Shape, stackOf, type TextShape } from './shapes.ts';

/** A pixel a cell, made once, so that panning and zooming only copy. */
const bitmaps = new WeakMap<Cells, HTMLCanvasElement>();

function bitmapOf(cells: Cells): HTMLCanvasElement {
  if (bitmaps.has(cells)) return bitmaps.get(cells)!;
  const { columns, levels, colours } = cells;
  const bytes = colours.map((colour) => rgb(colour)).flatMap(({ r, g, b }) => [r, g, b, 255]);
  const palette = new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
  const image = new ImageData(columns, levels.length / columns);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < levels.length; index++) pixels[index] = palette[levels[index]];
  const bitmap = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  bitmap.getContext('2d')!.putImageData(image, 0, 0);
  bitmaps.set(cells, bitmap);
  return bitmap;
}

function drawText(context: CanvasRenderingContext2D, shape: TextShape): void {
  const { text, x, y, size, anchor, turn } = shape;
  context.font = `${shape.bold ? 'bold ' : ''}${size}px ${fontOf(shape.language)}`;
  context.fillStyle = shape.fill;
  context.textAlign = turn === 'stacked' || anchor === 'middle' ? 'center' : anchor;
  if (turn === 'stacked') {
    for (const place of stackOf(shape)) context.fillText(place.character, x, place.y + BASELINE * size);
  } else if (turn === 'sideways') {
    context.save();
    context.transform(0, -1, 1, 0, x, y);
    context.fillText(text, 0, BASELINE * size);
    context.restore();
  } else context.fillText(text, x, y + BASELINE * size);
}

function draw(context: CanvasRenderingContext2D, shape: Shape): void {
  switch (shape.kind) {
    case 'text':
      return drawText(context, shape);
    case 'box': {
      const { x, y, width, height, fill, stroke, thickness = 1 } = shape;
      if (fill) Object.assign(context, { fillStyle: fill }).fillRect(x, y, width, height);
      if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth: thickness }).strokeRect(x, y, width, height);
      return;
    }
    case 'line':
      Object.assign(context, {
        strokeStyle: shape.stroke,
        lineWidth: shape.thickness,
        globalAlpha: shape.opacity ?? 1,
      });
      context.beginPath();
      context.moveTo(...shape.from);
      context.lineTo(...shape.to);
      context.stroke();
      context.globalAlpha = 1;
      return;
    case 'cells': {
      const { x, y, width, height, cells, window: from } = shape;
      // Cells have hard edges, unless they are smaller than a pixel: then some would be skipped.
      context.imageSmoothingEnabled = width * context.getTransform().a < from.width;
      return context.drawImage(bitmapOf(cells), from.x, from.y, from.width, from.height, x, y, width, height);
    }
    case 'group':
      context.save();
      context.translate(shape.x, shape.y);
      for (const inner of shape.shapes) draw(context, inner);
      context.restore();
  }
}

/** Replaces what the canvas holds. `density` is its pixels to one of the picture's. */
export function paint(canvas: HTMLCanvasElement, picture: Picture, density: number): void {
  const [width, height] = [Math.round(picture.width * density), Math.round(picture.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, picture.width + 1, picture.height + 1);
  for (const shape of picture.shapes) draw(context, shape);
}
