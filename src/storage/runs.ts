// Training runs in OPFS, a folder for each kind.
import { UserError } from '../core/errors.ts';
import type { RunKind, Runs, RunStore } from '../core/training/contract.ts';
import { explainWriteError } from './database.ts';
import { existingDirectory, readWhole, topDirectory, unlessMissing, writeWhole } from './opfs.ts';

/** For reading. Whoever writes goes through `browserRuns`. */
export function runFiles(kind: RunKind): RunStore {
  const path = `run-${kind}`;
  return {
    async read(name) {
      const folder = await existingDirectory(path);
      return folder && unlessMissing(readWhole(folder, name));
    },
    write: async (name, bytes) => writeWhole(await topDirectory(path), name, bytes),
    async remove(prefix) {
      const folder = await existingDirectory(path);
      if (!folder) return;
      const names: string[] = [];
      for await (const name of folder.keys()) if (name.startsWith(prefix)) names.push(name);
      for (const name of names) await unlessMissing(folder.removeEntry(name));
    },
  };
}

export const browserRuns: Runs = {
  use: (kind, work) =>
    navigator.locks.request(`yakugo/run/${kind}`, { ifAvailable: true }, async (lock) => {
      if (!lock) throw new UserError('A run is going on in another tab. Pause it there first.');
      return work(runFiles(kind)).catch((error: unknown) => Promise.reject(explainWriteError(error)));
    }),
};
