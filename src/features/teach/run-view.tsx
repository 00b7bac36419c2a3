import type { ReactElement } from 'react';
import type { CurrentModel } from '../../state/models.ts';
import { readReport, retryTeaching, useTeaching } from '../../state/teaching.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { EmptyState } from '../../ui/placeholders.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { TeachForm } from './form.tsx';
import { TeachProgressPanel } from './progress.tsx';
import { Report } from './report.tsx';

/** The report of the run that made this version, if one did. */
function StoredReport({ modelId }: { readonly modelId: string }): ReactElement | null {
  const m = useMessages();
  const { data, pending } = useQuery(modelId, readReport);
  if (pending) return null;
  return data ? (
    <Report job={{ ...data, kept: true }} />
  ) : (
    <EmptyState title={m.teach.idleTitle} body={m.teach.idleBody} />
  );
}

function JobPane({ modelId }: { readonly modelId: string }): ReactElement {
  const m = useMessages();
  const job = useTeaching((state) => state.job);
  if (job.phase === 'running') return <TeachProgressPanel job={job} />;
  if (job.phase === 'finished') return <Report key={job.modelId} job={job} />;
  return (
    <div className="stack">
      {job.phase === 'failed' && <ErrorNotice error={job.error} onRetry={() => retryTeaching(job.order)} />}
      {(job.phase === 'cancelled' || job.phase === 'discarded') && <Notice>{m.teach[job.phase]}</Notice>}
      <StoredReport key={modelId} modelId={modelId} />
    </div>
  );
}

export function RunView({ model }: { readonly model: CurrentModel }): ReactElement {
  return (
    <div className="panes">
      <TeachForm model={model} />
      <JobPane modelId={model.id} />
    </div>
  );
}
