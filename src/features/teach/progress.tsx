import type { ReactElement } from 'react';
import { cancelTeaching, type RunningJob } from '../../state/teaching.ts';
import { LossChart } from '../../ui/loss-chart.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Waiting } from '../../ui/placeholders.tsx';

export function TeachProgressPanel({ job }: { readonly job: RunningJob }): ReactElement {
  const m = useMessages();
  const { progress, curve, cancelling } = job;
  return (
    <section className="panel" aria-label={m.teach.running}>
      <div className="panel-header">
        <h2>{m.teach.running}</h2>
        <p className="hint">{m.teach.carriesOn}</p>
        <button className="button push" disabled={cancelling} onClick={cancelTeaching}>
          {cancelling ? m.teach.cancelling : m.common.cancel}
        </button>
      </div>
      {progress ? (
        <div className="stack padded">
          <div className="cluster figures">
            <span>{m.teach.step(progress.done, progress.total)}</span>
            <span className="muted">{m.teach.currentLoss(progress.loss ?? 0)}</span>
            <span className="push">{m.common.timeLeft(progress.secondsLeft)}</span>
          </div>
          <progress aria-label={m.teach.running} value={progress.done} max={progress.total} />
          <LossChart curve={curve} steps={progress.total} height={300} />
        </div>
      ) : (
        <Waiting>{m.teach.preparing}</Waiting>
      )}
    </section>
  );
}
