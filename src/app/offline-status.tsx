import type { ReactElement } from 'react';
import { applyUpdate, useOffline } from '../state/offline.ts';
import { attempt } from '../state/problem.ts';
import { useMessages } from '../ui/messages/context.ts';

export function OfflineStatus(): ReactElement {
  const words = useMessages().shell.offline;
  const { ready, update, heldBy } = useOffline();
  if (!update) return <p>{ready && words.ready}</p>;
  return (
    <p>
      <output>{heldBy ? words.heldBy[heldBy] : words.updateReady}</output>{' '}
      <button className="link" onClick={() => attempt(applyUpdate(update))}>
        {words.update}
      </button>
    </p>
  );
}
