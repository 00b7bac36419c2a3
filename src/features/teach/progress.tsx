import type { ReactElement, ReactNode } from 'react';
import type { CountProgress } from '../../core/contract.ts';
import type { TeachStage } from '../../core/terms/contract.ts';
import { type BackgroundJob, isActive } from '../../state/background-job.ts';
import { cancelTeaching, type RunningJob } from '../../state/teaching.ts';
import { LossChart } from '../../ui/loss-chart.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Part } from '../../ui/part.tsx';
import { type TimedProgress, TimeLeft } from '../../ui/time-left.tsx';

interface ProgressPanelProps {
  readonly title: string;
  readonly status?: ReactNode;
  readonly progress?: TimedProgress;
  readonly cancelling: boolean;
  readonly onCancel: () => void;
  readonly above?: ReactNode;
  readonly children?: ReactNode;
}

function ProgressPanel({
  title,
  status,
  progress,
  cancelling,
  onCancel,
  above,
  children,
}: ProgressPanelProps): ReactElement {
  const m = useMessages();
  return (
    <Part
      title={title}
      hint={m.teach.carriesOn}
      tools={
        <button className="button" disabled={cancelling} onClick={onCancel}>
          {cancelling ? m.teach.cancelling : m.common.cancel}
        </button>
      }
    >
      <div className="stack padded">
        {above}
        <div className="cluster progress-status">
          <span>{status ?? m.teach.starting}</span>
          <span className="push">
            <TimeLeft progress={progress} />
          </span>
        </div>
        <progress aria-label={title} value={progress?.done ?? 0} max={progress?.total} />
        {children}
      </div>
    </Part>
  );
}

export function TeachProgressPanel({ job }: { readonly job: RunningJob }): ReactElement {
  const m = useMessages();
  const { progress, curve, method } = job;
  const training = progress?.stage === 'training';
  const step = method === 'guarded' ? m.teach.stepOfMost : m.teach.step;
  const status = training
    ? `${step(progress.done, progress.total)} · ${m.teach.currentLoss(progress.loss ?? 0)}`
    : progress && m.teach.stages[progress.stage].hint;
  const stages = (
    <ol className="plain-list stages" aria-label={m.teach.stagesLabel}>
      {(Object.keys(m.teach.stages) as TeachStage[]).map((stage) => (
        <li key={stage} aria-current={stage === (progress?.stage ?? 'preparing') ? 'step' : undefined}>
          {m.teach.stages[stage].name}
        </li>
      ))}
    </ol>
  );
  return (
    <ProgressPanel
      title={m.teach.running}
      status={status}
      progress={progress}
      cancelling={job.cancelling}
      onCancel={cancelTeaching}
      above={stages}
    >
      {curve.length > 0 && <LossChart curve={curve} steps={training ? progress.total : curve.length} height={300} />}
    </ProgressPanel>
  );
}

interface JobStatusProps<Progress> {
  readonly job: BackgroundJob<Progress>;
  readonly texts: {
    readonly running: string;
    readonly cancelled: string;
    readonly progress: (done: number, total: number) => string;
  };
}

/** Its progress while it runs, or why it stopped short. */
export function JobStatus<Progress extends CountProgress>({
  job: { useJob, cancel },
  texts,
}: JobStatusProps<Progress>): ReactNode {
  const state = useJob();
  const { phase, progress, error } = state;
  if (phase === 'failed') return <ErrorNotice error={error} />;
  if (phase === 'cancelled') return <Notice>{texts.cancelled}</Notice>;
  return (
    isActive(state) && (
      <ProgressPanel
        title={texts.running}
        status={progress && texts.progress(progress.done, progress.total)}
        progress={progress}
        cancelling={phase === 'cancelling'}
        onCancel={cancel}
      />
    )
  );
}
