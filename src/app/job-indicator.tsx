import type { ReactElement } from 'react';
import type { RunKind } from '../core/training/contract.ts';
import { isActive, type JobState } from '../state/background-job.ts';
import { setView } from '../state/corpus-view.ts';
import { evaluation } from '../state/evaluation.ts';
import { hrefOf, type Screen, useScreen } from '../state/route.ts';
import { type SideJob, useSideJobs } from '../state/side-jobs.ts';
import { showTeachView, type TeachView } from '../state/teach-view.ts';
import { useTeaching } from '../state/teaching.ts';
import { termExperiment } from '../state/term-experiment.ts';
import { showTrainView, trainJobs, useTraining } from '../state/train.ts';
import { useMessages } from '../ui/messages/context.ts';
import { type TimedProgress, TimeLeft } from '../ui/time-left.tsx';

interface JobLinkProps {
  readonly screen: Screen;
  readonly onOpen?: () => void;
  readonly label: string;
  /** Given while the job runs. */
  readonly running?: Pick<JobState<TimedProgress>, 'progress'>;
}

function JobLink({ screen, onOpen, label, running }: JobLinkProps): ReactElement {
  const { done = 0, total } = running?.progress ?? {};
  return (
    <a className="button job-indicator" href={hrefOf(screen)} onClick={onOpen}>
      {label}
      {running && <progress aria-hidden value={done} max={total} />}
      <TimeLeft progress={running?.progress} />
    </a>
  );
}

function toTeach(view: TeachView): Pick<JobLinkProps, 'screen' | 'onOpen'> {
  return { screen: 'teach', onOpen: () => showTeachView(view) };
}

function TrainLink({ kind }: { readonly kind: RunKind }): ReactElement | null {
  const texts = useMessages().train.runs[kind];
  const job = trainJobs[kind].useJob();
  const unfinished = useTraining((state) => state.unfinished[kind] !== undefined);
  const link = { screen: 'train', onOpen: () => showTrainView(kind) } as const;
  if (isActive(job)) return <JobLink {...link} label={texts.running} running={job} />;
  if (job.phase === 'failed') return <JobLink {...link} label={texts.failed} />;
  return unfinished ? <JobLink {...link} label={texts.paused} /> : null;
}

const SIDE_JOBS: Record<SideJob, Pick<JobLinkProps, 'screen' | 'onOpen'>> = {
  file: { screen: 'translate' },
  benchmark: { screen: 'benchmark' },
  import: { screen: 'models' },
  articles: { screen: 'corpus', onOpen: () => setView('articles') },
  suggestions: { screen: 'corpus', onOpen: () => setView('suggestions') },
};

/** These jobs are often short, and their own screen shows them already. */
function SideLink({ name }: { readonly name: SideJob }): ReactElement | null {
  const label = useMessages().shell.jobs[name];
  const running = useSideJobs((jobs) => jobs[name]);
  const isHere = useScreen() === SIDE_JOBS[name].screen;
  return running && !isHere ? <JobLink {...SIDE_JOBS[name]} label={label} running={running} /> : null;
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
      {job.phase === 'running' && <JobLink {...toTeach('run')} label={m.shell.teaching} running={job} />}
      {others.map(
        ({ view, state }) =>
          isActive(state) && <JobLink key={view} {...toTeach(view)} label={m.teach[view].running} running={state} />,
      )}
      <TrainLink kind="model" />
      <TrainLink kind="experiment" />
      {(Object.keys(SIDE_JOBS) as SideJob[]).map((name) => (
        <SideLink key={name} name={name} />
      ))}
      <span className="cluster" aria-live="polite">
        {job.phase === 'finished' && !job.kept && <JobLink {...toTeach('run')} label={m.shell.taught} />}
        {job.phase === 'failed' && <JobLink {...toTeach('run')} label={m.shell.teachingFailed} />}
        {others.map(
          ({ view, state }) =>
            state.phase === 'failed' && <JobLink key={view} {...toTeach(view)} label={m.teach[view].failed} />,
        )}
      </span>
    </>
  );
}
