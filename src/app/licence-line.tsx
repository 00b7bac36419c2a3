import type { ReactElement } from 'react';
import { BUILT_IN, cardUrl, findVersion, rootOf } from '../state/models.ts';
import { useSettings } from '../state/settings.ts';
import { useMessages } from '../ui/messages/context.ts';
import { useQuery } from '../ui/use-query.ts';

/** Credits the model that the current one descends from. */
export function LicenceLine(): ReactElement {
  const m = useMessages();
  const id = useSettings((settings) => settings.modelId);
  const card = useQuery(id, cardUrl);
  const { origin, history = [] } = findVersion(id)?.profile ?? {};
  return (
    <p>
      {origin && rootOf(id) !== BUILT_IN.id
        ? m.models.credit(origin, history.length > 0)
        : `${m.shell.builtIn} ${m.shell.credit}`}{' '}
      {card.data && !card.pending && (
        <a href={card.data} target="_blank">
          {m.shell.card}
        </a>
      )}
    </p>
  );
}
