// The project file: a zip whose members are named by their SHA-256, with an index that names the first. Zip's own
// checksums go unread, so this is what tells a damaged file from a whole one.
import * as v from 'valibot';
import { sha256 } from '../digest.ts';
import { UserError } from '../errors.ts';
import { checkCount, checkSize } from '../formats/limits.ts';
import { encodeJson, parseJson } from '../model/folder.ts';
import { readProfile } from '../model/profile.ts';
import { MOST_BYTES, unzipPaths, zipFolder, zipPaths } from '../model/zip.ts';
import type { FileSource, Project, ProjectCorpus, StoredFile, VersionRecord } from './contract.ts';
import { contentsSchema, hashSchema, rowsSchema } from './schema.ts';

/** Raise it when a release writes what the one before would misread or drop. */
export const PROJECT_VERSION = 1;

const INDEX = 'yakugo-project.json';
const ROWS_IN_A_PART = 5000;
/** A member's two headers, and the descriptor between them, with its name twice. */
const MEMBER_OVERHEAD = 256;

export interface OpenProject {
  readonly project: Project;
  readonly load: FileSource;
}

export function filesOf(versions: readonly VersionRecord[]): StoredFile[] {
  return [...new Map(versions.flatMap(({ files }) => Object.values(files).map((file) => [file.hash, file]))).values()];
}

/** The file's bytes, in parts. What could not be read back is refused now. */
export async function writeProject({ corpora, versions, ...rest }: Project, load: FileSource): Promise<Uint8Array[]> {
  const members = new Map<string, Uint8Array>();
  let total = 0;
  function makeRoom(size: number): void {
    if ((total += size + MEMBER_OVERHEAD) < MOST_BYTES - MEMBER_OVERHEAD) return;
    throw new UserError(
      'A project file holds 2 GB at most. Leave out some model versions, and export those on the Models screen.',
    );
  }
  async function addJson(value: unknown): Promise<string> {
    const bytes = new TextEncoder().encode(JSON.stringify(value));
    makeRoom(bytes.length);
    const hash = await sha256(bytes);
    members.set(`data/${hash}.json`, bytes);
    return hash;
  }

  const files = filesOf(versions);
  for (const { size } of files) makeRoom(size);
  const listed = [];
  for (const { rows, ...corpus } of corpora) {
    const parts: string[] = [];
    for (let at = 0; at < rows.length; at += ROWS_IN_A_PART)
      parts.push(await addJson(rows.slice(at, at + ROWS_IN_A_PART)));
    listed.push({ ...corpus, parts });
  }
  const contents = await addJson({
    corpora: listed,
    versions: versions.map((version) => ({ ...version, profile: undefined })),
    ...rest,
  });
  for (const file of files) members.set(`models/${file.hash}`, await load(file));
  return zipFolder(new Map([[INDEX, encodeJson({ version: PROJECT_VERSION, contents })], ...members]));
}

export function checkProjectSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw new UserError(`${name} is larger than 2 GB, so it is not a project file.`);
}

/** Checks all but the models' larger files, which `load` checks as it reads each. */
export async function readProject(name: string, bytes: Uint8Array, builtInId: string): Promise<OpenProject> {
  const damaged = (cause: string): UserError => new UserError(`${name} is damaged: ${cause}.`);
  const unpack = (path: string): Uint8Array | undefined => unzipPaths(name, bytes, [path]).get(path);
  async function member(path: string, hash: string): Promise<Uint8Array> {
    const content = unpack(path);
    if (!content) throw damaged(`${path} is missing`);
    if ((await sha256(content)) !== hash) throw damaged(`${path} has changed since it was written`);
    return content;
  }
  // One member may be named many times, so the limit is on the sum.
  let unpacked = 0;
  async function json<Schema extends v.GenericSchema>(hash: string, schema: Schema): Promise<v.InferOutput<Schema>> {
    const content = await member(`data/${hash}.json`, hash);
    checkSize(name, content.length, 'holds a list of');
    checkProjectSize(`${name}, unpacked,`, (unpacked += content.length));
    return parseJson(content, schema, name);
  }
  async function load({ hash, size }: StoredFile): Promise<Uint8Array> {
    const content = await member(`models/${hash}`, hash);
    if (content.length !== size) throw damaged(`models/${hash} is not of the stated size`);
    return content;
  }

  if (!zipPaths(name, bytes).includes(INDEX)) {
    throw new UserError(`${name} is not a project file. Import rows on the Corpus screen, and a model on Models.`);
  }
  const index = unpack(INDEX)!;
  checkSize(name, index.length, 'has an index of');
  const { version } = parseJson(index, v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), name);
  if (version > PROJECT_VERSION) {
    throw new UserError(`${name} was written by a newer version of Yakugo. Update to open it. Nothing was imported.`);
  }
  const contents = await json(parseJson(index, v.object({ contents: hashSchema }), name).contents, contentsSchema);

  const corpora: ProjectCorpus[] = [];
  for (const { parts, ...corpus } of contents.corpora) {
    const rows = [];
    for (const hash of parts) {
      for (const row of await json(hash, rowsSchema)) rows.push(row);
      checkCount(name, rows.length, 'rows');
    }
    corpora.push({ ...corpus, rows });
  }

  const versions: VersionRecord[] = [];
  const known = new Set([builtInId]);
  for (const listed of contents.versions) {
    const { id, parentId } = listed;
    const files = listed.files as VersionRecord['files'];
    if (known.has(id) || (parentId !== undefined && !known.has(parentId))) throw damaged('its versions form no tree');
    if (!files['yakugo.json']) throw damaged('a version has no yakugo.json');
    known.add(id);
    versions.push({
      ...listed,
      files,
      profile: readProfile(new Map([['yakugo.json', await load(files['yakugo.json'])]])),
    });
  }
  for (const { size } of filesOf(versions)) checkProjectSize(`${name}, unpacked,`, (unpacked += size));
  return { project: { ...contents, corpora, versions }, load };
}
