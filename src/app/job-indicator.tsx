import type { ReactElement } from 'react';
import type { CountProgress } from '../core/contract.ts';
import { isActive, type JobState } from '../state/background-job.ts';
import { evaluation } from '../state/evaluation.ts';
import { hrefOf } from '../state/route.ts';
import { showTeachView, type TeachView } from '../state/teach-view.ts';
import { useTeaching } from '../state/teaching.ts';
import { termExperiment } from '../state/term-experiment.ts';
import { useMessages } from '../ui/messages/context.ts';

interface JobLinkProps {
  readonly view: TeachView;
  readonly label: string;
  /** Given while the job runs. */
  readonly running?: Pick<JobState<CountProgress & { readonly secondsLeft?: number }>, 'progress'>;
}

function JobLink({ view, label, running }: JobLinkProps): ReactElement {
  const m = useMessages();
  const { done = 0, total, secondsLeft } = running?.progress ?? {};
  return (
    <a className="button job-indicator" href={hrefOf('teach')} onClick={() => showTeachView(view)}>
      {label}
      {running && <progress aria-hidden value={done} max={total} />}
      {secondsLeft !== undefined && <span className="hint">{m.common.timeLeft(secondsLeft)}</span>}
    </a>
  );
}

/** Leads back to a job that is running, has failed or awaits a decision, from any screen. */
export function JobIndicator(): ReactElement {
  const m = useMessages();
  const job = useTeaching((state) => state.job);
  const others = [
    { view: 'scores', state: evaluation.useJob() },
    { view: 'experiment', state: termExperiment.useJob() },
  ] as const;
  return (
    <>
      {job.phase === 'running' && <JobLink view="run" label={m.shell.teaching} running={job} />}
      {others.map(
        ({ view, state }) =>
          isActive(state) && <JobLink key={view} view={view} label={m.teach[view].running} running={state} />,
      )}
      <span className="cluster" aria-live="polite">
        {job.phase === 'finished' && !job.kept && <JobLink view="run" label={m.shell.taught} />}
        {job.phase === 'failed' && <JobLink view="run" label={m.shell.teachingFailed} />}
        {others.map(
          ({ view, state }) =>
            state.phase === 'failed' && <JobLink key={view} view={view} label={m.teach[view].failed} />,
        )}
      </span>
    </>
  );
}
