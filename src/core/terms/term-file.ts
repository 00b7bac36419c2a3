// terms.json: the terms that a model was taught as new vocabulary pieces, with those pieces' embeddings.
import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { type ModelFolder, readJson } from '../model/folder.ts';
import type { Term, TermSource } from './term.ts';

export const TERM_FILE = 'terms.json';
const VERSION = 1;

export interface LearnedSource extends TermSource {
  readonly embedding: Float32Array;
}

export interface LearnedTerm extends Term {
  readonly sources: readonly LearnedSource[];
  /** Absent if the base vocabulary has the target as one piece already. */
  readonly piece?: { readonly embedding: Float32Array; readonly bias: number };
}

/** What merging the terms into the other files added to them, so that it can be undone. */
export interface Merged {
  readonly rows: number;
  readonly sourcePieces: number;
  readonly targetPieces: number;
}

export interface TermFile {
  readonly terms: readonly LearnedTerm[];
  readonly merged?: Merged;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.pipe(v.string(), v.nonEmpty());
const embedding = v.pipe(
  v.array(v.number()),
  v.transform((values) => Float32Array.from(values)),
);
const exampleSchema = v.object({
  texts: v.record(v.string(), v.string()),
  terms: v.array(v.record(v.string(), v.tuple([count, count]))),
});
const fileSchema = v.object({
  merged: v.optional(v.object({ rows: count, sourcePieces: count, targetPieces: count })),
  terms: v.array(
    v.object({
      language: text,
      target: text,
      sources: v.array(v.object({ language: text, text, embedding })),
      examples: v.array(exampleSchema),
      piece: v.optional(v.object({ embedding, bias: v.number() })),
    }),
  ),
});

export function readTermFile(folder: ModelFolder): TermFile {
  if (!folder.has(TERM_FILE)) return { terms: [] };
  const { version } = readJson(folder, TERM_FILE, v.object({ version: count }));
  if (version > VERSION) throw new UserError(`The model's ${TERM_FILE} is from a newer Yakugo. Update to open it.`);
  return readJson(folder, TERM_FILE, fileSchema);
}

export function termFileEntry(file: TermFile): [string, Uint8Array] {
  // Nine digits give back the same float32.
  const shorten = (_key: string, value: unknown): unknown =>
    value instanceof Float32Array ? Array.from(value, (number) => Number(number.toPrecision(9))) : value;
  return [TERM_FILE, new TextEncoder().encode(JSON.stringify({ version: VERSION, ...file }, shorten))];
}

export function withoutWeights({ language, target, sources, examples }: LearnedTerm): Term {
  return { language, target, sources: sources.map(({ language, text }) => ({ language, text })), examples };
}
