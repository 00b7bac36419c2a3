import { type ReactElement, useMemo, useState } from 'react';
import type { TeachSummary } from '../../core/terms/contract.ts';
import type { Texts } from '../../core/rows/row.ts';
import { attempt } from '../../state/problem.ts';
import { hrefOf } from '../../state/route.ts';
import { useSettings } from '../../state/settings.ts';
import { discardResult, type FinishedJob, keepResult } from '../../state/teaching.ts';
import { filledTexts } from '../../state/translation.ts';
import { Icon } from '../../ui/icon.tsx';
import { LossChart } from '../../ui/loss-chart.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { SourceBoxes } from '../../ui/source-boxes.tsx';
import { BeforeAfter, type Probe } from './before-after.tsx';
import { termsOf } from './marked-terms.ts';

const ROWS_SHOWN = 10;

interface ResultProps {
  readonly job: FinishedJob;
}

/** The rows that were trained on, marked ones first. */
function probesOf({ request, base }: FinishedJob): Probe[] {
  return request.rows
    .filter((row) => row.texts[base.target])
    .map((row) => ({ sources: filledTexts(row.texts, base.sources), terms: termsOf(row, base.target) }))
    .filter(({ sources, terms }) => Object.keys(sources).length > 0 && (terms.length > 0 || request.method === 'plain'))
    .sort((a, b) => Math.sign(b.terms.length) - Math.sign(a.terms.length));
}

function Decision({ job }: ResultProps): ReactElement {
  const m = useMessages();
  if (job.kept) {
    return (
      <div className="cluster push">
        <output className="verdict good">
          <Icon name="check" />
          {m.teach.kept}
        </output>
        <a className="button primary" href={hrefOf('translate')}>
          {m.teach.useIt}
        </a>
      </div>
    );
  }
  return (
    <div className="cluster push">
      <button className="button" onClick={() => attempt(discardResult(job))}>
        {m.teach.discard}
      </button>
      <button className="button primary" onClick={() => attempt(keepResult(job))}>
        {m.teach.keep}
      </button>
    </div>
  );
}

function TryYourOwn({ job }: ResultProps): ReactElement {
  const m = useMessages();
  // What she last translated is likely to be the sentence that went wrong.
  const [input, setInput] = useState<Texts>(() => useSettings.getState().translateInput);
  const sources = filledTexts(input, job.base.sources);
  return (
    <section className="panel" aria-label={m.teach.tryTitle}>
      <div className="panel-header">
        <h2>{m.teach.tryTitle}</h2>
        <p className="hint">{m.teach.tryHint}</p>
      </div>
      <div className="padded">
        <SourceBoxes languages={job.base.sources} texts={input} onChange={setInput} />
      </div>
      {Object.keys(sources).length > 0 && <BeforeAfter job={job} probes={[{ sources, terms: [] }]} />}
    </section>
  );
}

export function TeachResult({ job }: ResultProps): ReactElement {
  const m = useMessages();
  const { examples, losses, seconds, skipped } = job.summary;
  const probes = useMemo(() => probesOf(job), [job]);
  const notes = [
    ...(probes.length > ROWS_SHOWN ? [m.teach.firstRows(ROWS_SHOWN, probes.length)] : []),
    ...Object.entries(skipped)
      .filter(([, rows]) => rows > 0)
      .map(([cause, rows]) => m.teach.skipped[cause as keyof TeachSummary['skipped']](rows)),
  ];
  return (
    <div className="stack">
      <section className="panel" aria-label={m.teach.result}>
        <div className="panel-header">
          <h2>{m.teach.result}</h2>
          <p className="hint">{m.teach.summary(examples, losses.length, seconds)}</p>
          <Decision job={job} />
        </div>
        <BeforeAfter job={job} probes={probes.slice(0, ROWS_SHOWN)} />
        <div className="stack padded run-details">
          <LossChart
            curve={losses.map((loss, index) => ({ step: index + 1, loss }))}
            steps={losses.length}
            height={140}
          />
          {notes.length > 0 && <p className="hint">{notes.join(' ')}</p>}
        </div>
      </section>
      <TryYourOwn job={job} />
    </div>
  );
}
