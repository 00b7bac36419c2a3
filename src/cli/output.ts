import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { ModelFolder } from '../core/model/folder.ts';
import type { Model } from '../jobs/model.ts';
import { exportFolder } from '../jobs/models/export.ts';
import { checkOutputFolder, isSameFile, isZipName, writeModelFolder, writeModelZip } from './model-folders.ts';
import type { ModelOptions } from './options.ts';
import { BUILT_IN_MODEL } from './paths.ts';

/** Called before a job, so that no run ends with nowhere to go. */
export function checkOutput({
  out,
  model = BUILT_IN_MODEL,
}: Pick<ModelOptions, 'model'> & { out: string }): Promise<void> {
  return checkOutputFolder(out, model);
}

/** The same for a file, which may replace anything but one of the job's `inputs`. */
export async function checkOutputFile(out: string, inputs: readonly (string | undefined)[]): Promise<void> {
  const existing = await stat(out).catch(() => undefined);
  if (existing?.isDirectory()) throw new UserError(`Cannot write ${out}: it is a folder.`);
  await access(existing ? out : dirname(out), constants.W_OK).catch(() => {
    throw new UserError(`Cannot write ${out}: its folder is missing, or it is read-only.`);
  });
  for (const input of inputs) {
    if (input && (await isSameFile(out, input))) throw new UserError(`${out} is being read. Write to another name.`);
  }
}

/** Writes a whole model, as a folder or a zip, which other tools read too. */
export async function saveVersion(out: string, parent: Model, changed: ModelFolder): Promise<void> {
  // Something else may have been put there while the job ran.
  await checkOutput({ out });
  const write = isZipName(out) ? writeModelZip : writeModelFolder;
  return write(out, exportFolder(new Map([...parent.folder, ...changed])));
}
