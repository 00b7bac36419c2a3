// The part of a project that leaves the browser.
import { readTermFile, TERM_FILE, withoutWeights } from '../terms/term-file.ts';
import type { Term } from '../terms/term.ts';
import type { FileSource, Project, VersionRecord } from './contract.ts';

/** They belong to a machine. A file from someone else must not choose where models are downloaded from. */
const LOCAL_SETTINGS = ['device', 'hub', 'guide', 'offerGuides'];

export function portableSettings(settings: Project['settings']): Project['settings'] {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !LOCAL_SETTINGS.includes(name)));
}

/** Parents first, whatever the clock said when each was made. */
function inFamilyOrder(versions: readonly VersionRecord[]): VersionRecord[] {
  const childrenOf = (parent: VersionRecord): VersionRecord[] =>
    versions.filter(({ parentId }) => parentId === parent.id);
  const ordered = versions.filter(({ parentId }) => !versions.some(({ id }) => id === parentId));
  for (let next = 0; next < ordered.length; next++) ordered.push(...childrenOf(ordered[next]));
  return ordered;
}

/** A version with children is passed over unless it is current, since they may have corrected or removed its terms. */
async function termsOf(project: Project, leftOut: readonly string[], load: FileSource): Promise<Term[]> {
  const terms = new Map<string, Term>();
  for (const { id, files } of project.versions) {
    const superseded = id !== project.settings.modelId && project.versions.some(({ parentId }) => parentId === id);
    if (!leftOut.includes(id) || superseded || !files[TERM_FILE]) continue;
    for (const term of readTermFile(new Map([[TERM_FILE, await load(files[TERM_FILE])]])).terms) {
      terms.set(JSON.stringify([term.language, term.target]), withoutWeights(term));
    }
  }
  return [...terms.values()];
}

/** The project without these versions, but with their terms. */
export async function portableProject(
  project: Project,
  leftOut: readonly string[],
  load: FileSource,
): Promise<Project> {
  const nearestKept = (id?: string): string | undefined =>
    id && leftOut.includes(id) ? nearestKept(project.versions.find((version) => version.id === id)?.parentId) : id;
  return {
    ...project,
    versions: inFamilyOrder(project.versions)
      .filter(({ id }) => !leftOut.includes(id))
      .map((version) => ({ ...version, parentId: nearestKept(version.parentId) })),
    terms: await termsOf(project, leftOut, load),
    settings: portableSettings(project.settings),
  };
}
