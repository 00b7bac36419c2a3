import type { ModelFolder } from '../../core/model/folder.ts';

export interface ModelLibrary {
  read(modelId: string): Promise<ModelFolder>;
  /** Stores a new version, made of these files and the parent's others. Resolves to its id once it is whole. */
  add(parentId: string, changedFiles: ModelFolder, name?: string): Promise<string>;
  /** Stores a whole model that has no parent here. */
  addOriginal(name: string, folder: ModelFolder): Promise<string>;
}
