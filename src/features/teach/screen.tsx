import { type ReactElement, useMemo } from 'react';
import { useCorpus } from '../../state/corpus.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { hrefOf } from '../../state/route.ts';
import { useTeaching } from '../../state/teaching.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { TeachForm } from './form.tsx';
import { TeachProgressPanel } from './progress.tsx';
import { TeachResult } from './result.tsx';
import './teach.css';

function JobPane(): ReactElement {
  const m = useMessages();
  const job = useTeaching((state) => state.job);
  if (job.phase === 'running') return <TeachProgressPanel job={job} />;
  if (job.phase === 'finished') return <TeachResult job={job} />;
  return (
    <div className="stack">
      {job.phase === 'failed' && <ErrorNotice error={job.error} />}
      {(job.phase === 'cancelled' || job.phase === 'discarded') && <Notice>{m.teach[job.phase]}</Notice>}
      <EmptyState title={m.teach.idleTitle} body={m.teach.idleBody} />
    </div>
  );
}

function Teacher({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const entries = useCorpus((state) => state.entries);
  const rows = useMemo(() => entries.map((entry) => entry.row), [entries]);
  const idle = useTeaching(({ job }) => job.phase === 'idle');
  if (idle && !rows.some((row) => row.texts[model.target])) {
    return (
      <EmptyState title={m.teach.emptyTitle} body={m.teach.emptyBody(model.target)}>
        <a className="button primary" href={hrefOf('corpus')}>
          {m.teach.openCorpus}
        </a>
      </EmptyState>
    );
  }
  return (
    <div className="teach-panes">
      <TeachForm model={model} rows={rows} />
      <JobPane />
    </div>
  );
}

export function TeachScreen(): ReactElement {
  const m = useMessages();
  const { current, error } = useModels();
  return (
    <div className="screen">
      <ScreenHeader title={m.shell.screens.teach} lead={m.teach.lead} />
      {current ? <Teacher model={current} /> : error === undefined && <Waiting>{m.common.openingModel}</Waiting>}
    </div>
  );
}
