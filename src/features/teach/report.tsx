import type { ReactElement } from 'react';
import type { Harm, TeachSummary } from '../../core/terms/contract.ts';
import { type Share, shareOf } from '../../core/terms/measures.ts';
import { attempt } from '../../state/problem.ts';
import { hrefOf } from '../../state/route.ts';
import { discardResult, type FinishedJob, keepResult } from '../../state/teaching.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { LossChart } from '../../ui/loss-chart.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Notice } from '../../ui/notice.tsx';
import { Comparisons } from './comparisons.tsx';
import { type KeyFigure, KeyFigures } from '../../ui/figures.tsx';
import { ScoreTable } from './figures.tsx';
import { Part } from '../../ui/part.tsx';
import { ReportTerms } from './report-terms.tsx';
import { TryYourOwn } from './try-your-own.tsx';
import { useVersionNames } from './version-names.ts';

interface ReportProps {
  readonly job: FinishedJob;
}

function Decision({ job }: ReportProps): ReactElement {
  const m = useMessages();
  const t = m.teach.report;
  if (job.kept) {
    return (
      <div className="cluster push">
        <output className="verdict good">
          <Icon name="check" />
          {t.kept}
        </output>
        <a className="button" href={hrefOf('translate')}>
          {t.useIt}
        </a>
      </div>
    );
  }
  const { harms, terms } = job.report;
  const worthKeeping = harms.length === 0 && (terms.length === 0 || terms.some((term) => !term.problem));
  return (
    <div className="cluster push">
      <ConfirmButton
        className={`button ${worthKeeping ? '' : 'primary'}`}
        question={m.storage.questions.discardVersion}
        onConfirm={() => attempt(discardResult(job))}
      >
        {t.discard}
      </ConfirmButton>
      <button className={`button ${worthKeeping ? 'primary' : ''}`} onClick={() => attempt(keepResult(job))}>
        {t.keep}
      </button>
    </div>
  );
}

function Verdict({ job }: ReportProps): ReactElement {
  const m = useMessages();
  const t = m.teach.report;
  const { report, summary, method } = job;
  const { nameOf } = useVersionNames();
  const learned = shareOf(report.terms, (term) => !term.problem);
  const harmed = (harm: Harm): boolean => report.harms.includes(harm);
  const figure = (name: string, share: Share, bad: boolean): KeyFigure[] =>
    share.of > 0 ? [{ name, value: t.share(share), bad }] : [];
  return (
    <section className="panel" aria-label={t.title}>
      <div className="panel-header report-header">
        <div>
          <h2>{nameOf(job.modelId)}</h2>
          <p className="hint">{t.summary(m.teach.methods[method].name, summary.examples, summary.seconds)}</p>
        </div>
        <Decision job={job} />
      </div>
      {report.harms.length > 0 && (
        <Notice tone="error">
          <strong>{t.harmful}</strong> {t.advice[method === 'guarded' ? method : 'other']}
          <ul>
            {report.harms.map((harm) => (
              <li key={harm}>{t.harms[harm](report)}</li>
            ))}
          </ul>
        </Notice>
      )}
      <KeyFigures
        figures={[
          ...figure(t.figures.learned, learned, learned.count < learned.of),
          ...figure(t.figures.falseInsertions, report.falseInsertions, harmed('false-insertions')),
          ...figure(t.figures.changed, report.changed, harmed('ordinary-changed')),
          ...figure(t.figures.earlier, report.earlierTerms.after, harmed('forgot-terms')),
        ]}
      />
    </section>
  );
}

export function Report({ job }: ReportProps): ReactElement {
  const m = useMessages();
  const t = m.teach.report;
  const { terms, falseInsertions, changed, test } = job.report;
  const { losses, skipped } = job.summary;
  const language = job.base.target;
  const leftOut = (Object.keys(skipped) as (keyof TeachSummary['skipped'])[])
    .filter((cause) => skipped[cause] > 0)
    .map((cause) => t.skipped[cause](skipped[cause]));
  return (
    <div className="stack">
      <Verdict job={job} />
      {terms.length > 0 && <ReportTerms job={job} />}
      <TryYourOwn job={job} />
      {falseInsertions.count > 0 && (
        <Part title={t.figures.falseInsertions} hint={t.falseInsertionsHint}>
          <Comparisons
            language={language}
            comparisons={falseInsertions.samples}
            targets={terms.map(({ term }) => term.target)}
          />
        </Part>
      )}
      {changed.count > 0 && (
        <Part title={t.figures.changed} hint={t.changedHint}>
          <Comparisons language={language} comparisons={changed.samples} />
        </Part>
      )}
      {test && (
        <Part title={t.test} hint={m.teach.scores.on(job.testFile ?? '', test.sentences)}>
          <ScoreTable scores={test} name={t.after} baselineName={t.before} />
        </Part>
      )}
      {losses.length > 0 && (
        <Part title={t.training} hint={leftOut.join(' ')}>
          <div className="padded">
            <LossChart
              curve={losses.map((loss, index) => ({ step: index + 1, loss }))}
              steps={losses.length}
              height={160}
            />
          </div>
        </Part>
      )}
    </div>
  );
}
