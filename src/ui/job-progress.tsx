import type { ReactElement } from 'react';
import type { CountProgress } from '../core/contract.ts';
import { useMessages } from './messages/context.ts';

interface JobProgressProps {
  readonly label: string;
  readonly progress?: CountProgress;
  readonly onCancel: () => void;
}

export function JobProgress({ label, progress, onCancel }: JobProgressProps): ReactElement {
  const m = useMessages();
  return (
    <div className="stack padded">
      <div className="cluster">
        <output>{label}…</output>
        <button className="button push" onClick={onCancel}>
          {m.common.cancel}
        </button>
      </div>
      <progress aria-label={label} value={progress?.done ?? 0} max={progress?.total || 1} />
    </div>
  );
}
