import type { Messages } from './messages/en.ts';

/** An id that is none of `versions` is the built-in model's. */
export function modelName(m: Messages, versions: readonly { id: string; name?: string }[], id: string): string {
  const version = versions.find((candidate) => candidate.id === id);
  return version ? (version.name ?? m.models.unnamed) : m.models.builtIn;
}
