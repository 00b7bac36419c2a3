// Where the engine's worker reads models and adds versions.
//
// A version's record names all of its files by hash, so it depends on no other record. What it inherits from the
// built-in model is copied into the file store, once for all versions, because a later release may ship another one.
import { UserError } from '../core/errors.ts';
import type { ModelFolder } from '../core/model/folder.ts';
import { BUILT_IN_ID, fetchBuiltIn } from './built-in.ts';
import { explainWriteError, openDatabase, type VersionRecord } from './database.ts';
import { loadFile, storeFile, withFilesLocked } from './file-store.ts';
import { sweepFiles } from './versions.ts';

export interface StoredModels {
  read(modelId: string): Promise<ModelFolder>;
  add(parentId: string, changedFiles: ModelFolder): Promise<string>;
}

async function getVersion(id: string): Promise<VersionRecord> {
  const record = await (await openDatabase()).get('versions', id);
  if (!record) throw new UserError('This model version has been deleted. Choose another model.');
  return record;
}

async function readVersion(id: string): Promise<ModelFolder> {
  const folder = new Map<string, Uint8Array>();
  for (const [name, file] of Object.entries((await getVersion(id)).files)) {
    const bytes = await loadFile(file);
    if (!bytes) throw new UserError(`The browser has lost this version's ${name}. Delete it and teach it again.`);
    folder.set(name, bytes);
  }
  return folder;
}

export function createModelLibrary(siteRoot: URL): StoredModels {
  // Kept, so that a version inherits the very files it was trained from even if the site is updated meanwhile.
  let builtIn: ModelFolder | undefined;
  const readBuiltIn = async () => (builtIn ??= await fetchBuiltIn(siteRoot));

  async function writeVersion(parentId: string, changedFiles: ModelFolder): Promise<string> {
    const fromBuiltIn = parentId === BUILT_IN_ID;
    const files = fromBuiltIn ? {} : { ...(await getVersion(parentId)).files };
    const toStore = fromBuiltIn ? new Map([...(await readBuiltIn()), ...changedFiles]) : changedFiles;
    for (const [name, bytes] of toStore) files[name] = await storeFile(bytes);
    const id = crypto.randomUUID();
    await (await openDatabase()).add('versions', { id, parentId, createdAt: Date.now(), files });
    return id;
  }

  return {
    read: (id) => (id === BUILT_IN_ID ? readBuiltIn() : withFilesLocked('shared', () => readVersion(id))),
    async add(parentId, changedFiles) {
      try {
        return await withFilesLocked('exclusive', () => writeVersion(parentId, changedFiles));
      } catch (error) {
        // The write's error is the one to report, and the next start sweeps again.
        await sweepFiles().catch(console.warn);
        throw explainWriteError(error);
      }
    },
  };
}
