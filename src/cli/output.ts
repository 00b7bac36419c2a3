import type { ModelFolder } from '../core/model/folder.ts';
import type { Model } from '../jobs/model.ts';
import { exportFolder } from '../jobs/models/export.ts';
import { checkOutputFolder, isZipName, writeModelFolder, writeModelZip } from './model-folders.ts';
import type { ModelOptions } from './options.ts';
import { BUILT_IN_MODEL } from './paths.ts';

/** Called before a job, so that no run ends with nowhere to go. */
export function checkOutput({ out, model = BUILT_IN_MODEL }: ModelOptions & { out: string }): Promise<void> {
  return checkOutputFolder(out, model);
}

/** Writes a whole model, as a folder or a zip, which other tools read too. */
export function saveVersion(out: string, parent: Model, changed: ModelFolder): Promise<void> {
  const write = isZipName(out) ? writeModelZip : writeModelFolder;
  return write(out, exportFolder(new Map([...parent.folder, ...changed])));
}
