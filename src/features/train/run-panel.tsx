// A run that has not ended: going on, paused, or cut short by a reload or a fault.
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import type { RunKind, TrainProgress } from '../../core/training/contract.ts';
import { systemName } from '../../core/training/tables.ts';
import { isActive } from '../../state/background-job.ts';
import { attempt } from '../../state/problem.ts';
import { discardRun, resumeAtRate, startRun, trainJobs, useTraining } from '../../state/train.ts';
import { NumberField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import type { Messages } from '../../ui/messages/en.ts';
import { Prompt } from '../../ui/overlays.tsx';
import { Part } from '../../ui/part.tsx';
import { Curves } from './curves.tsx';
import { ScoreTable } from './experiment-result.tsx';
import { LogFigures, Samples } from './log-view.tsx';
import { RATE_LIMITS } from './more-settings.tsx';

function statusOf(
  { train: { progress: t }, phrase }: Messages,
  { systems = [], filling, stage }: TrainProgress,
): string {
  const place = systems.findIndex((system) => !('scores' in system));
  const system = place >= 0 && t.system(place + 1, systems.length, phrase(systemName(systems[place])));
  return [system, filling && t.filler(filling), t.stages[stage]].filter(Boolean).join(' · ');
}

function PausedTools({ kind }: { readonly kind: RunKind }): ReactElement {
  const { progress: t, form } = useMessages().train;
  const [asking, setAsking] = useState(false);
  const [rate, setRate] = useState<number>();
  const storedRate = useTraining(({ unfinished }) => unfinished[kind]?.request.options.learningRate);
  const busy = trainJobs[kind === 'model' ? 'experiment' : 'model'].useJob(isActive);
  function resume(event: SyntheticEvent): void {
    event.preventDefault();
    attempt(rate ? resumeAtRate(rate) : startRun(kind));
  }
  return (
    <>
      <form className="cluster" onSubmit={resume}>
        {/* An experiment's systems must all be trained alike. */}
        {kind === 'model' && (
          <NumberField
            {...RATE_LIMITS}
            label={form.numbers.learningRate}
            placeholder={storedRate?.toString()}
            value={rate}
            onChange={setRate}
          />
        )}
        <button type="button" className="button danger" onClick={() => setAsking(true)}>
          {t.discard}
        </button>
        <button className="button primary" disabled={busy}>
          {t.resume}
        </button>
      </form>
      {asking && (
        <Prompt
          title={t.discardTitle}
          confirm={t.discard}
          destructive
          onConfirm={() => attempt(discardRun(kind))}
          onClose={() => setAsking(false)}
        >
          <p>{t.discardBody}</p>
        </Prompt>
      )}
    </>
  );
}

export function RunPanel({ kind }: { readonly kind: RunKind }): ReactElement {
  const m = useMessages();
  const t = m.train.progress;
  const job = trainJobs[kind].useJob();
  const stored = useTraining((state) => state.unfinished[kind]?.progress);
  const running = isActive(job);
  const progress = (running && job.progress) || stored;
  const { log, systems, secondsLeft } = progress ?? {};
  const title = m.train.runs[kind][running ? 'running' : 'paused'];
  const pausing = job.phase === 'cancelling';
  const pause = (
    <button className="button" disabled={pausing} onClick={trainJobs[kind].cancel}>
      {pausing ? t.pausing : t.pause}
    </button>
  );
  return (
    <>
      <Part title={title} hint={running ? t.carriesOn : t.stored} tools={running ? pause : <PausedTools kind={kind} />}>
        <div className="stack padded">
          <div className="cluster progress-status">
            <span>{progress ? statusOf(m, progress) : t.starting}</span>
            {secondsLeft !== undefined && <span className="push">{m.common.timeLeft(secondsLeft)}</span>}
          </div>
          <progress aria-label={title} value={progress?.done ?? 0} max={progress?.total ?? 1} />
        </div>
        {log && <LogFigures log={log} />}
        {log && <Curves log={log} steps={log.share > 0 ? log.step / log.share : 1} />}
      </Part>
      {systems ? (
        <Part title={m.train.experiment.scores}>
          <ScoreTable systems={systems} />
        </Part>
      ) : (
        log && <Samples log={log} />
      )}
    </>
  );
}
