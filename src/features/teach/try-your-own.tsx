import { type ReactElement, useState } from 'react';
import type { Language, Texts } from '../../core/rows/row.ts';
import type { Comparison } from '../../core/terms/contract.ts';
import { useSettings } from '../../state/settings.ts';
import type { FinishedJob } from '../../state/teaching.ts';
import { filledTexts, translate } from '../../state/translation.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { SourceBoxes } from '../../ui/source-boxes.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Comparisons } from './comparisons.tsx';
import { Part } from '../../ui/part.tsx';
import { useVersionNames } from './version-names.ts';

interface Trial {
  /** Absent once that version has been deleted. */
  readonly beforeId?: string;
  readonly afterId: string;
  readonly target: Language;
  readonly sources: Texts;
}

async function compare({ beforeId, afterId, target, sources }: Trial, signal: AbortSignal): Promise<Comparison[]> {
  const [before] = beforeId ? await translate(beforeId, [sources], target, signal) : ['–'];
  const [after] = await translate(afterId, [sources], target, signal);
  return [{ sources, before, after }];
}

function Outcome({ job, sources }: { readonly job: FinishedJob; readonly sources: Texts }): ReactElement {
  const m = useMessages();
  const { target } = job.base;
  const beforeId = useVersionNames().models.find(({ value }) => value === job.base.id)?.value;
  const query = useQuery({ beforeId, afterId: job.modelId, target, sources }, compare);
  const targets = job.report.terms.map(({ term }) => term.target);
  return (
    <QueryView query={query} waiting={m.common.loading}>
      {(comparisons) => <Comparisons language={target} comparisons={comparisons} targets={targets} />}
    </QueryView>
  );
}

export function TryYourOwn({ job }: { readonly job: FinishedJob }): ReactElement {
  const { report: t } = useMessages().teach;
  // What she last translated is likely to be the sentence that went wrong.
  const [input, setInput] = useState<Texts>(() => useSettings.getState().translateInput);
  const sources = filledTexts(input, job.base.sources);
  return (
    <Part title={t.tryTitle} hint={t.tryHint}>
      <div className="padded">
        <SourceBoxes languages={job.base.sources} texts={input} onChange={setInput} />
      </div>
      {Object.keys(sources).length > 0 && <Outcome job={job} sources={sources} />}
    </Part>
  );
}
