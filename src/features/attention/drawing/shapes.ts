// A picture as data. Each view is laid out once, as shapes, which then go to the screen, a PNG or an SVG alike.
import type { Language } from '../../../core/rows/row.ts';
import type { Size } from '../../../ui/use-width.ts';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** A grid of colours. */
export interface Cells {
  readonly columns: number;
  /** [rows, columns], each a place in `colours`. */
  readonly levels: Uint8Array;
  readonly colours: readonly string[];
}

export interface TextShape {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly fill: string;
  /** Which end stands at x and y. Across the line of writing, a text is centred on them. */
  readonly anchor: 'start' | 'middle' | 'end';
  /** `sideways` reads upwards. `stacked` keeps its characters upright, the last one at y. */
  readonly turn?: 'sideways' | 'stacked';
  readonly bold?: boolean;
  readonly language?: Language;
}

export type Shape =
  | TextShape
  | ({ readonly kind: 'box'; readonly fill?: string; readonly stroke?: string; readonly thickness?: number } & Box)
  | {
      readonly kind: 'line';
      readonly from: readonly [x: number, y: number];
      readonly to: readonly [x: number, y: number];
      readonly stroke: string;
      readonly thickness: number;
      readonly opacity?: number;
    }
  /** `window`, counted in cells, is stretched over the box. */
  | ({ readonly kind: 'cells'; readonly cells: Cells; readonly window: Box } & Box)
  | { readonly kind: 'group'; readonly x: number; readonly y: number; readonly shapes: readonly Shape[] };

export interface Picture extends Size {
  readonly shapes: readonly Shape[];
}

/** From the middle of a line of text to its baseline, in ems. Drawing programs ignore `dominant-baseline`. */
export const BASELINE = 0.35;

/** Named outright, since drawing programs choose a font's Japanese or Chinese shapes by name and not by language. */
const SCRIPT_FONTS: Readonly<Record<Language, string>> = {
  ja: "'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', 'Noto Sans JP', ",
  zh: "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Noto Sans SC', ",
  'zh-Hant': "'PingFang TC', 'Microsoft JhengHei', 'Noto Sans CJK TC', 'Noto Sans TC', ",
};

export function fontOf(language: Language = ''): string {
  return `Helvetica, Arial, 'Liberation Sans', ${SCRIPT_FONTS[language] ?? ''}sans-serif`;
}

/** The centre of each character of a stacked text. */
export function stackOf({ text, y, size }: TextShape): { character: string; y: number }[] {
  return Array.from(text, (character, place) => ({ character, y: y - (text.length - place - 0.5) * size }));
}

function emsOf(character: string): number {
  if (character >= '\u2E80') return 1;
  if (/[A-Zmw@%]/.test(character)) return 0.74;
  return /[ijlft.,:;!' ]/.test(character) ? 0.3 : 0.58;
}

/** An estimate, a little generous: an SVG is set in whatever font its reader has. */
export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size;
}

export function shorten(text: string, size: number, most: number): string {
  if (widthOf(text, size) <= most) return text;
  let kept = '';
  for (const character of text) {
    if (widthOf(`${kept}${character}…`, size) > most) break;
    kept += character;
  }
  return `${kept}…`;
}
