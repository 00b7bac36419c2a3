// One view of a model's attention, as a labelled matrix.
import type { AttentionMaps } from '../../core/contract.ts';
import type { Language, Texts } from '../../core/rows/row.ts';
import { tokenLabel } from '../../core/tokenizer/labels.ts';

export type AttentionKind = 'encoder' | 'decoder' | 'cross';

export interface View {
  readonly kind: AttentionKind;
  readonly layer: number;
  readonly head: number | 'mean';
}

/** An attention result with the texts that its tokens point into. */
export interface Inspection {
  readonly maps: AttentionMaps;
  readonly sources: Texts;
  readonly target: Language;
}

export interface AxisToken {
  readonly label: string;
  /** Tags and the ends of the sentence have none. */
  readonly language?: Language;
}

/** A run of tokens in one language. */
export interface Part {
  readonly language: Language;
  readonly start: number;
  end: number;
}

export interface Matrix {
  readonly rows: readonly AxisToken[];
  readonly columns: readonly AxisToken[];
  /** [rows, columns] */
  readonly weights: Float32Array;
}

export function headCount({ heads }: AttentionMaps, kind: AttentionKind): number {
  return kind === 'encoder' ? heads.encoder : heads.decoder;
}

/** [heads, queries, keys] to [queries, keys]. */
function pickHead(layer: Float32Array, heads: number, head: View['head']): Float32Array {
  const size = layer.length / heads;
  if (head !== 'mean') return layer.subarray(head * size, (head + 1) * size);
  const mean = new Float32Array(size);
  for (let index = 0; index < layer.length; index++) mean[index % size] += layer[index] / heads;
  return mean;
}

export function matrixOf(
  { maps, sources, target }: Inspection,
  { kind, layer, head }: View,
  startLabel: string,
): Matrix {
  const read = maps.source.map((token) => ({
    label: tokenLabel(token, token.language ? sources[token.language] : ''),
    language: token.language,
  }));
  const written = maps.target.map((token, index) => ({
    label: tokenLabel(token, maps.output),
    language: index < maps.target.length - 1 ? target : undefined,
  }));
  // The decoder reads its own output one step late, after a start token.
  const writtenBefore = [{ label: startLabel }, ...written.slice(0, -1)];
  return {
    rows: kind === 'encoder' ? read : written,
    columns: kind === 'decoder' ? writtenBefore : read,
    weights: pickHead(maps[kind][layer], headCount(maps, kind), head),
  };
}

export function partsOf(axis: readonly AxisToken[]): Part[] {
  const parts: Part[] = [];
  for (const [index, { language }] of axis.entries()) {
    if (!language) continue;
    const last = parts.at(-1);
    if (last?.language === language && last.end === index) last.end++;
    else parts.push({ language, start: index, end: index + 1 });
  }
  return parts;
}
