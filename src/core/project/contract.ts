import type { Edit } from '../corpus/entries.ts';
import type { ModelProfile } from '../model/profile.ts';
import type { Row } from '../rows/row.ts';
import type { Term } from '../terms/term.ts';

export const PROJECT_EXTENSION = '.yakugo';

export interface StoredFile {
  /** SHA-256 of the bytes, and their name wherever they are kept. */
  readonly hash: string;
  readonly size: number;
}

export interface VersionRecord {
  readonly id: string;
  readonly name?: string;
  /** The nearest ancestor that still exists; an imported model has none. Only the family tree depends on it. */
  readonly parentId?: string;
  /** A copy of its yakugo.json, so that a list of versions needs no file. */
  readonly profile: ModelProfile;
  readonly createdAt: number;
  /** Every file of the model, changed or inherited. */
  readonly files: Readonly<Record<string, StoredFile>>;
}

export interface ProjectCorpus {
  readonly id: string;
  readonly name?: string;
  readonly rows: readonly Row[];
}

/** By kind, and then by name. */
export type ProjectRecords = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** All of one's work, but for the bytes of the models' files. */
export interface Project {
  readonly corpora: readonly ProjectCorpus[];
  /** Parents first. */
  readonly versions: readonly VersionRecord[];
  /** Those taught to versions that were left out. */
  readonly terms: readonly Term[];
  readonly records: ProjectRecords;
  readonly settings: Readonly<Record<string, unknown>>;
}

/** What a page could not store, and an export must rescue. */
export interface Unsaved {
  readonly edits: readonly { readonly corpusId: string; readonly edits: readonly Edit[] }[];
  readonly settings: Project['settings'];
}

/** Resolves to a model file's bytes, or rejects. */
export type FileSource = (file: StoredFile) => Promise<Uint8Array>;

/** Where a host keeps its project. */
export interface ProjectStore {
  /** No file of the project is removed until `work` has ended. */
  read<Result>(work: (project: Project, load: FileSource) => Promise<Result>): Promise<Result>;
  /** Stores all of what `plan` makes of the project as it is, or nothing. `files` are stored first. */
  extend(plan: (project: Project) => Project, files: readonly StoredFile[], load: FileSource): Promise<void>;
}
