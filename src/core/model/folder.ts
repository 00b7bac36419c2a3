import * as v from 'valibot';
import { UserError } from '../errors.ts';

/** The files of a Hugging Face Marian folder, by name. */
export type ModelFolder = ReadonlyMap<string, Uint8Array>;

/** Holds tensors that replace those of the same name in model.safetensors, or their last rows. */
export const CHANGES_FILE = 'changes.safetensors';

/** Every file that a model can be made of. Whoever loads a folder fetches those of them that exist. */
export const MODEL_FILES: readonly string[] = [
  'config.json',
  'generation_config.json',
  'tokenizer_config.json',
  'vocab.json',
  'target_vocab.json',
  'source.spm',
  'target.spm',
  'model.safetensors',
  CHANGES_FILE,
  'yakugo.json',
  'terms.json',
  'README.md',
  'LICENSE',
];

export function readFile(folder: ModelFolder, name: string): Uint8Array {
  const bytes = folder.get(name);
  if (!bytes) throw new UserError(`The model has no ${name}.`);
  return bytes;
}

/** Parses JSON and checks it against a schema. `what` names the text in the error. */
export function parseJson<Schema extends v.GenericSchema>(
  bytes: Uint8Array,
  schema: Schema,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), new TextDecoder().decode(bytes));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new UserError(`${what} cannot be used: ${path ? `${path}: ` : ''}${issue.message}`);
}

export function readJson<Schema extends v.GenericSchema>(
  folder: ModelFolder,
  name: string,
  schema: Schema,
): v.InferOutput<Schema> {
  return parseJson(readFile(folder, name), schema, `The model's ${name}`);
}

export function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
}

/** A JSON file of the folder with some keys changed, as an entry for a new folder. */
export function amendJson(folder: ModelFolder, name: string, changes: Record<string, unknown>): [string, Uint8Array] {
  return [name, encodeJson({ ...readJson(folder, name, v.looseObject({})), ...changes })];
}
