// The versions as a tree, and the disk that they take.
import type { Version } from '../../state/models.ts';

export interface Member {
  readonly id: string;
  readonly depth: number;
  /** The built-in model has none. */
  readonly version?: Version;
}

/** Each model followed by its descendants, the built-in one first and then the oldest. */
export function familyTree(builtInId: string, versions: readonly Version[]): Member[] {
  const childrenOf = (parentId: string | undefined, depth: number): Member[] =>
    versions
      .filter((version) => version.parentId === parentId)
      .flatMap((version) => [{ id: version.id, depth, version }, ...childrenOf(version.id, depth + 1)]);
  return [{ id: builtInId, depth: 0 }, ...childrenOf(builtInId, 1), ...childrenOf(undefined, 0)];
}

/** A file that several of them hold counts once. */
export function bytesOf(versions: readonly Version[]): number {
  const sizes = new Map(versions.flatMap(({ files }) => Object.values(files).map(({ hash, size }) => [hash, size])));
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** `own` is what deleting the version would free. */
export function diskUse(version: Version, versions: readonly Version[]): { own: number; shared: number } {
  const own = bytesOf(versions) - bytesOf(versions.filter((other) => other.id !== version.id));
  return { own, shared: bytesOf([version]) - own };
}
