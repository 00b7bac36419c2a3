// Where the engine's worker reads models and adds versions.
//
// A version's record names all of its files by hash, so it depends on no other record. What it inherits from the
// built-in model is copied into the file store, once for all versions, because a later release may ship another one.
import { UserError } from '../core/errors.ts';
import type { ModelFolder } from '../core/model/folder.ts';
import { readProfile } from '../core/model/profile.ts';
import type { VersionRecord } from '../core/project/contract.ts';
import { BUILT_IN_ID, fetchBuiltIn } from './built-in.ts';
import { openDatabase } from './database.ts';
import { loadFile, storeFile, withFilesLocked } from './file-store.ts';
import { storingFiles } from './versions.ts';

export interface StoredModels {
  read(modelId: string): Promise<ModelFolder>;
  add(parentId: string, changedFiles: ModelFolder, name?: string): Promise<string>;
  addOriginal(name: string, folder: ModelFolder): Promise<string>;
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
    if (!bytes)
      throw new UserError(`The browser has lost this version's ${name}. Delete it, and import or teach it again.`);
    folder.set(name, bytes);
  }
  return folder;
}

/** Stores the files and then the record. A failure leaves neither. */
function writeVersion(
  prepare: () => Promise<{ toStore: ModelFolder } & Omit<VersionRecord, 'id' | 'createdAt'>>,
): Promise<string> {
  return storingFiles(async () => {
    const { toStore, ...version } = await prepare();
    const files = { ...version.files };
    for (const [name, bytes] of toStore) files[name] = await storeFile(bytes);
    const id = crypto.randomUUID();
    await (await openDatabase()).add('versions', { ...version, id, createdAt: Date.now(), files });
    return id;
  });
}

export function createModelLibrary(siteRoot: URL): StoredModels {
  // Kept, so that a version inherits the very files it was trained from even if the site is updated meanwhile.
  let builtIn: ModelFolder | undefined;
  const readBuiltIn = async () => (builtIn ??= await fetchBuiltIn(siteRoot));

  return {
    read: (id) => (id === BUILT_IN_ID ? readBuiltIn() : withFilesLocked('shared', () => readVersion(id))),
    add: (parentId, changedFiles, name) =>
      writeVersion(async () => {
        const parent = parentId === BUILT_IN_ID ? undefined : await getVersion(parentId);
        const toStore = parent ? changedFiles : new Map([...(await readBuiltIn()), ...changedFiles]);
        const profile = parent && !toStore.has('yakugo.json') ? parent.profile : readProfile(toStore);
        return { toStore, name, parentId, profile, files: parent?.files ?? {} };
      }),
    addOriginal: (name, folder) =>
      writeVersion(async () => ({ toStore: folder, name, profile: readProfile(folder), files: {} })),
  };
}
