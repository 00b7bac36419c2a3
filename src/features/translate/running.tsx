import type { ReactElement, ReactNode } from 'react';
import type { CountProgress } from '../../core/contract.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { TimeLeft } from '../../ui/time-left.tsx';

interface RunningProps {
  readonly label: string;
  readonly progress?: CountProgress;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

/** A job in one line: what it is, how far it has come, and Cancel. */
export function Running({ label, progress, onCancel, children }: RunningProps): ReactElement {
  const m = useMessages();
  return (
    <div className="notice running">
      <div>{children}</div>
      <TimeLeft progress={progress} />
      <progress aria-label={label} value={progress?.done ?? 0} max={progress?.total ?? 1} />
      <button className="button small" onClick={onCancel}>
        {m.common.cancel}
      </button>
    </div>
  );
}
