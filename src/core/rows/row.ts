/** A BCP 47 language code, such as `ja` or `zh-Hant`. */
export type Language = string;

/** One sentence or passage by language. A missing language is an absent key. */
export type Texts = Readonly<Record<Language, string>>;

/** A half-open range of Unicode code points. */
export type Span = readonly [start: number, end: number];

/** One expression, with its range in each language in which it is marked. */
export type Mark = Readonly<Record<Language, Span>>;

export interface Row {
  readonly id?: string;
  readonly doc?: string;
  readonly meta?: Readonly<Record<string, unknown>>;
  readonly texts: Texts;
  readonly terms: readonly Mark[];
}
