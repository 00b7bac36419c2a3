// What the page, the terminal and the jobs agree on about bringing models in.
import type { Language } from '../rows/row.ts';

export interface Languages {
  readonly sources: readonly Language[];
  readonly targets: readonly Language[];
}

export interface DownloadRequest {
  /** The hub's address. */
  readonly hub: string;
  /** `owner/name`, `owner/name@revision`, or the address of the model's page. */
  readonly name: string;
  /** Used where the model's files do not say. */
  readonly languages?: Partial<Languages>;
}

/** A chosen file, with its path inside the chosen folder. */
export interface LocalFile {
  readonly path: string;
  readonly content: Blob;
}

export interface ImportProgress {
  readonly stage: 'downloading' | 'checking' | 'storing';
  /** Bytes, while downloading. */
  readonly done?: number;
  readonly total?: number;
}

/** `unknown` holds what the files do say: a side that they leave open is empty. */
export type ImportOutcome = { readonly modelId: string } | { readonly unknown: Languages };

export interface UnfinishedDownload {
  readonly name: string;
  readonly done: number;
  readonly total: number;
}

/** What is written here outlasts a closed tab or a killed process. */
export interface PartialFile {
  write(bytes: Uint8Array, at: number): Promise<void>;
  close(): Promise<void>;
}

/** The files of one download, whole or begun. One that was never written is empty. */
export interface DownloadFolder {
  size(file: string): Promise<number>;
  read(file: string): Promise<Uint8Array>;
  open(file: string): Promise<PartialFile>;
  discard(): Promise<void>;
}

export interface Downloads {
  names(): Promise<string[]>;
  use<Result>(name: string, work: (folder: DownloadFolder) => Promise<Result>): Promise<Result>;
}
