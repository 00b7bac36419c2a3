// Exporting and importing the whole project.
import type { ProjectStore, Unsaved } from '../core/project/contract.ts';
import { checkProjectSize, filesOf, readProject, writeProject } from '../core/project/file.ts';
import { type CorpusNames, type ImportSummary, mergeProject } from '../core/project/merge.ts';
import { portableProject } from '../core/project/portable.ts';
import { readBytes } from './files.ts';

export interface ProjectJobs {
  exportProject(leftOut: readonly string[], unsaved: Unsaved): Promise<Blob>;
  /** All or nothing. */
  importProject(file: File, names: CorpusNames): Promise<ImportSummary>;
}

export function projectJobs(storeWith: (unsaved?: Unsaved) => ProjectStore, builtInId: string): ProjectJobs {
  return {
    exportProject: (leftOut, unsaved) =>
      storeWith(unsaved).read(async (project, load) => {
        const parts = await writeProject(await portableProject(project, leftOut, load), load);
        return new Blob(parts as Uint8Array<ArrayBuffer>[], { type: 'application/octet-stream' });
      }),
    async importProject(file, names) {
      checkProjectSize(file.name, file.size);
      const { project, load } = await readProject(file.name, await readBytes(file), builtInId);
      let summary: ImportSummary | undefined;
      // The files of versions that are here already are stored too, which mends any that the browser has lost.
      await storeWith().extend(
        (own) => {
          const merged = mergeProject(own, project, names);
          summary = merged.summary;
          return merged.additions;
        },
        filesOf(project.versions),
        load,
      );
      return summary!;
    },
  };
}
