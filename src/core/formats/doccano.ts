// doccano's exports: a `text`, with spans or with translations as its labels, and whatever else was uploaded with it.
import { isRecord } from './entry.ts';

const LABEL_KEYS = ['label', 'labels', 'entities', 'annotations'];

function spanOf(label: unknown): unknown[] {
  return isRecord(label) ? [label.start_offset, label.end_offset] : [label].flat().slice(0, 2);
}

/** The record with its spans as `terms` on `text`, or its translations as `translation`. Undefined for any other. */
export function fromDoccano(record: Record<string, unknown>): Record<string, unknown>[] | undefined {
  const textKey = typeof record.text === 'string' ? 'text' : 'data';
  if (typeof record[textKey] !== 'string') return undefined;
  const labelKey = LABEL_KEYS.find((key) => Array.isArray(record[key]));
  if (!labelKey) return undefined;
  const { [textKey]: text, [labelKey]: labels, ...others } = record;
  // doccano writes `Comments` and `relations` even when there are none.
  const rest = Object.fromEntries(
    Object.entries(others).filter(([, value]) => !Array.isArray(value) || value.length > 0),
  );
  const list = labels as unknown[];
  if (list.length > 0 && list.every((label) => typeof label === 'string')) {
    return list.map((translation) => ({ ...rest, text, translation }));
  }
  return [{ ...rest, text, terms: list.map((label) => ({ text: spanOf(label) })) }];
}
