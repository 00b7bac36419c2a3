import type { Row } from '../rows/row.ts';

/** One record as a format's reader finds it, under the file's own labels and not yet checked. */
export interface Entry {
  readonly line: number;
  readonly fields: readonly (readonly [label: string, value: unknown])[];
}

export interface Refusal {
  readonly line: number;
  readonly reason: string;
}

/** The keys of the row format that are not languages. */
export const RESERVED_KEYS = ['id', 'doc', 'terms', 'meta'] as const;
export type ReservedKey = (typeof RESERVED_KEYS)[number];

export function reservedKey(label: string): ReservedKey | undefined {
  const key = label.trim().toLowerCase();
  return RESERVED_KEYS.find((reserved) => reserved === key);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A row as the row format spells it: languages at the top level, and no empty `terms`. */
export function flattenRow({ id, doc, texts, terms, meta }: Row): Record<string, unknown> {
  return { id, doc, ...texts, terms: terms.length > 0 ? terms : undefined, meta };
}
