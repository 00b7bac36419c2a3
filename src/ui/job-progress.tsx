import type { ReactElement } from 'react';
import type { CountProgress } from '../core/contract.ts';
import { useMessages } from './messages/context.ts';
import { TimeLeft } from './time-left.tsx';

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
        <TimeLeft progress={progress} />
        <button className="button push" onClick={onCancel}>
          {m.common.cancel}
        </button>
      </div>
      <progress aria-label={label} value={progress?.done ?? 0} max={progress?.total || 1} />
    </div>
  );
}
