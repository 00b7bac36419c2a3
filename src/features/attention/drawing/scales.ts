// From weights to colours. Viridis rises evenly in lightness, so it reads the same with any colour vision and in grey.
import { interpolateLab, interpolateViridis, piecewise, quantize, rgb } from 'd3';
import type { Matrix } from '../../../core/attention/matrix.ts';
import type { Palette } from './palette.ts';
import { type Cells, type Picture, type Shape, widthOf } from './shapes.ts';

/** Odd, so that a difference of 0 has a level of its own. */
const LEVELS = 255;
const VIRIDIS = quantize(interpolateViridis, LEVELS);

const DECADES = 4;

/**
 * From a part of the largest weight to a place along the colours, and back. A square root keeps faint weights visible
 * beside the few that take most, and a logarithm does so in a long input.
 */
const CURVES = {
  linear: { place: (part: number) => part, part: (place: number) => place },
  root: { place: Math.sqrt, part: (place: number) => place ** 2 },
  log: {
    place: (part: number) => Math.max(0, 1 + Math.log10(part) / DECADES),
    part: (place: number) => 10 ** ((place - 1) * DECADES),
  },
  difference: { place: (part: number) => (part + 1) / 2, part: (place: number) => 2 * place - 1 },
};

export interface ColourScale {
  readonly colours: readonly string[];
  readonly largest: number;
  readonly curve: keyof typeof CURVES;
}

function blend(...colours: string[]): string[] {
  return quantize(piecewise(interpolateLab, colours), LEVELS).map((colour: string) => rgb(colour).formatHex());
}

export function weightScale(largest: number, curve: Exclude<ColourScale['curve'], 'difference'>): ColourScale {
  return { colours: VIRIDIS, largest: largest || 1, curve };
}

/** A faint line fades into the page. */
export function lineScale(largest: number, { surface, accent }: Palette): ColourScale {
  return { colours: blend(surface, accent), largest: largest || 1, curve: 'linear' };
}

/** Below this, a difference is rounding, which must not be stretched to full colour. */
const LEAST_DIFFERENCE = 0.001;

export function differenceScale(largest: number, { blue, surface, orange }: Palette): ColourScale {
  const colours = blend(blue, surface, orange);
  return { colours, largest: Math.max(largest, LEAST_DIFFERENCE), curve: 'difference' };
}

export function isDifference({ curve }: ColourScale): boolean {
  return curve === 'difference';
}

export function cellsOf({ columns, weights }: Matrix, { colours, largest, curve }: ColourScale): Cells {
  const { place } = CURVES[curve];
  const levels = new Uint8Array(weights.length);
  // The array drops the fraction, which makes this a rounding.
  for (let index = 0; index < weights.length; index++)
    levels[index] = place(weights[index] / largest) * (LEVELS - 1) + 0.5;
  return { columns: columns.length, levels, colours };
}

const RAMP = Uint8Array.from({ length: LEVELS }, (_, level) => level);
const LEGEND_HEIGHT = 46;

export function drawLegend(
  scale: ColourScale,
  caption: string,
  width: number,
  palette: Palette,
  format: (value: number) => string,
): Picture {
  const ramp = { x: 0, y: 19, width, height: 10 };
  const cells = { columns: LEVELS, levels: RAMP, colours: scale.colours };
  const look = { kind: 'text', size: 12, fill: palette.muted } as const;
  const labelAt = (place: number): string => format(scale.largest * CURVES[scale.curve].part(place));
  const isCrowded = widthOf(labelAt(0), look.size) + widthOf(labelAt(0.25), look.size) / 2 > width / 4 - 4;
  const ticks = (isCrowded ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1]).map((place): Shape => ({
    ...look,
    text: labelAt(place),
    x: place * width,
    y: 39,
    anchor: place === 0 ? 'start' : place === 1 ? 'end' : 'middle',
  }));
  const shapes: Shape[] = [
    { ...look, text: caption, x: 0, y: 8, anchor: 'start' },
    { kind: 'cells', ...ramp, cells, window: { x: 0, y: 0, width: LEVELS, height: 1 } },
    ...ticks,
  ];
  return { width, height: LEGEND_HEIGHT, shapes };
}
