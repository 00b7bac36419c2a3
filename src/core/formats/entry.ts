import type { Row } from '../rows/row.ts';

/** One record as a format's reader finds it, under the file's own labels and not yet checked. */
export interface Entry {
  readonly line: number;
  readonly fields: readonly (readonly [label: string, value: unknown])[];
  /** Why it is no translation to learn from, such as a draft. The fields then hold its source alone. */
  readonly skip?: string;
}

export interface Refusal {
  readonly line: number;
  readonly reason: string;
}

/** What a format's reader makes of one file or sheet. */
export interface Reading {
  readonly entries: readonly (Entry | Refusal)[];
  /** The columns in order, where every entry has the same ones. */
  readonly labels?: readonly string[];
  /** The labels under which the format keeps text, each with the language tag that the file gives it, if any. */
  readonly textLabels?: ReadonlyMap<string, string | undefined>;
  /** Columns that are left out unless they are given a language. */
  readonly ignored?: readonly string[];
  /** Whether a table's labels come from a header. */
  readonly header?: boolean;
  /** How a text table is written. `title` is the lines above its header. */
  readonly layout?: { readonly delimiter: string; readonly title: string };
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
