import type { Term } from '../../core/terms/term.ts';
import { BUILT_IN, useModels } from '../../state/models.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';

interface VersionNames {
  readonly models: readonly { readonly value: string; readonly name: string }[];
  readonly nameOf: (modelId: string) => string;
  readonly nextOrdinal: number;
  /** For the version that teaching these terms would make. */
  readonly nameFor: (terms: readonly Term[]) => string;
}

export function useVersionNames(): VersionNames {
  const m = useMessages();
  const versions = useModels((state) => state.versions);
  const nameOf = (id: string): string => modelName(m, versions, id);
  const nextOrdinal = versions.length + 1;
  return {
    models: [BUILT_IN, ...versions].map(({ id }) => ({ value: id, name: nameOf(id) })),
    nameOf,
    nextOrdinal,
    nameFor: (terms) =>
      m.teach.versionName(
        terms.map((term) => term.target),
        nextOrdinal,
      ),
  };
}
