import type { ReactElement } from 'react';
import { hrefOf } from '../state/route.ts';
import { useTeaching } from '../state/teaching.ts';
import { useMessages } from '../ui/messages/context.ts';

/** Leads back to a job that is running or that awaits a decision, from any screen. */
export function JobIndicator(): ReactElement {
  const m = useMessages();
  const job = useTeaching((state) => state.job);
  const link = { className: 'button job-indicator', href: hrefOf('teach') };
  return (
    <>
      {job.phase === 'running' && (
        <a {...link}>
          {m.shell.teaching}
          <progress aria-hidden value={job.progress?.done ?? 0} max={job.progress?.total} />
          {job.progress && <span className="hint">{m.common.timeLeft(job.progress.secondsLeft)}</span>}
        </a>
      )}
      <span aria-live="polite">
        {job.phase === 'finished' && !job.kept && <a {...link}>{m.shell.taught}</a>}
        {job.phase === 'failed' && <a {...link}>{m.shell.teachingFailed}</a>}
      </span>
    </>
  );
}
