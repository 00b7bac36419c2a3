// Viridis rises evenly in lightness, so it reads the same with any colour vision and in greyscale.
import { interpolateViridis, max, quantize, rgb, type ScalePower, scaleSqrt } from 'd3';

/** From a weight to its place along the colours, 0 to 1. */
export type WeightScale = ScalePower<number, number, number>;

export const COLOURS: readonly string[] = quantize(interpolateViridis, 256);
const PIXELS = COLOURS.map((colour) => rgb(colour)).map(({ r, g, b }) => [r, g, b, 255]);

/** A square root keeps faint weights visible beside the few that take most. */
export function weightScale(weights: Float32Array): WeightScale {
  return scaleSqrt([0, max(weights) || 1], [0, 1])
    .clamp(true)
    .unknown(0);
}

/** One pixel a weight. */
export function paint(weights: Float32Array, columns: number, scale: WeightScale): ImageData {
  const image = new ImageData(columns, weights.length / columns);
  weights.forEach((weight, index) =>
    image.data.set(PIXELS[Math.round(scale(weight) * (PIXELS.length - 1))], index * 4),
  );
  return image;
}
