// What goes into `importFiles` and what comes out. All of it is plain data, so it crosses to a worker and back.
import type { Language, Row } from '../rows/row.ts';
import type { Column } from './columns.ts';
import type { Refusal } from './entry.ts';

/** Pasted text is a file too: its UTF-8, under any name without an extension. */
export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** `table` is TSV, CSV and their kin, and `lines` is plain text of one sentence a line. */
export type TextFormat = 'table' | 'lines' | 'json' | 'tmx' | 'xliff' | 'tbx' | 'po';

/** Corrections to what was detected in one part. */
export interface PartChoices {
  /** Leaves the part out. It is still reported. */
  readonly exclude?: boolean;
  readonly format?: TextFormat;
  /** A name that `TextDecoder` knows. */
  readonly encoding?: string;
  readonly header?: boolean;
  /** By place in the report's `columns`: a language, null to leave it out, or undefined for what was detected. */
  readonly columns?: readonly (Language | null | undefined)[];
  readonly glossary?: boolean;
}

export interface ImportChoices {
  /** By the part's name in the report. */
  readonly parts?: Readonly<Record<string, PartChoices>>;
  /** For every part, where `parts` does not say. */
  readonly all?: PartChoices;
  /** The language of plain text, and of any other lone column of text that names none. */
  readonly language?: Language;
  /** The language in which a glossary's terms must occur to be marked. By default, each entry's last. */
  readonly target?: Language;
  readonly dropDuplicates?: boolean;
  /** For translating: empty and untranslated entries give rows too, and nothing is joined. */
  readonly keepPlaces?: boolean;
}

export interface Problem {
  /** `languages` is answered by choosing columns. `nothing` is a sound file that holds no translations. */
  readonly kind: 'languages' | 'nothing' | 'unreadable';
  readonly message: string;
}

/** A part is a file, a member of an archive or a sheet of a workbook. */
export interface PartReport {
  /** Such as `corpus.tsv`, `memories.zip/news.tmx` or `terms.xlsx/Sheet1`. */
  readonly name: string;
  /** The name of the input file that it is, or is in. */
  readonly file: string;
  readonly format?: TextFormat | 'xlsx';
  readonly encoding?: string;
  /** Of tables only. */
  readonly header?: boolean;
  readonly glossary: boolean;
  readonly columns: readonly Column[];
  /** How many rows it gave, duplicates included, before any join. */
  readonly read: number;
  /** Line numbers. */
  readonly empty: readonly number[];
  /** The lines whose texts and marks repeat an earlier row's, in this part or another. */
  readonly duplicates: readonly number[];
  /** Sound entries that are not learned from: untranslated, fuzzy, deprecated. */
  readonly skipped: readonly Refusal[];
  readonly refused: readonly Refusal[];
  /** Why it gave no rows. */
  readonly problem?: Problem;
}

export interface Import {
  /** The corpus, joined and marked by any glossary, and then the glossary's own rows. */
  readonly rows: Row[];
  /** The glossary's rows alone, for marking rows that were imported before. */
  readonly glossary: Row[];
  /** In the order of first use. */
  readonly languages: Language[];
  readonly parts: PartReport[];
}
