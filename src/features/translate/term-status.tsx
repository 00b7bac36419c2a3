import type { ReactElement } from 'react';
import type { Language } from '../../core/rows/row.ts';
import { dismissCorrection, useCorrection } from '../../state/correction.ts';
import { hrefOf } from '../../state/route.ts';
import { cancelTeaching, useTeaching } from '../../state/teaching.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Running } from './running.tsx';

/** How the term that she is teaching from this screen is getting on. */
export function TermStatus({ target }: { readonly target: Language }): ReactElement | null {
  const { term: words } = useMessages().translate;
  const { run } = useCorrection();
  const { job } = useTeaching();
  if (!run) return null;
  const term = <strong lang={target}>{run.term}</strong>;
  switch (run.phase) {
    case 'running': {
      const progress = job.phase === 'running' ? job.progress : undefined;
      return (
        <Running label={words.teaching} progress={progress} onCancel={cancelTeaching}>
          {words.teaching} {term} <output className="muted">{progress && words.stages[progress.stage]}</output>
        </Running>
      );
    }
    case 'failed':
      return (
        <ErrorNotice error={run.error} onDismiss={dismissCorrection}>
          {term} {words.failed}
        </ErrorNotice>
      );
    case 'cancelled':
      return (
        <Notice onDismiss={dismissCorrection}>
          {term} {words.cancelled}
        </Notice>
      );
    default: {
      // Once she has decided otherwise elsewhere, or begun another run, this is no longer true.
      const stands = job.phase === 'finished' && job.modelId === run.modelId && job.kept === (run.phase === 'learned');
      return stands ? (
        <Notice tone={run.phase === 'rejected' ? 'error' : undefined} onDismiss={dismissCorrection}>
          {term} {words[run.phase]} <a href={hrefOf('teach')}>{words.report}</a>
        </Notice>
      ) : null;
    }
  }
}
