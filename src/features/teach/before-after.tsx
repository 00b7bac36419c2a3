import type { ReactElement } from 'react';
import type { Language, Texts } from '../../core/rows/row.ts';
import type { FinishedJob } from '../../state/teaching.ts';
import { translate } from '../../state/translation.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { Sentence } from '../../ui/sentence.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { verdictOf } from './marked-terms.ts';

/** An input, and the terms that its translation should hold. */
export interface Probe {
  readonly sources: Texts;
  readonly terms: readonly string[];
}

interface Comparison {
  readonly beforeId: string;
  readonly afterId: string;
  readonly target: Language;
  readonly probes: readonly Probe[];
}

async function compare({ beforeId, afterId, target, probes }: Comparison, signal: AbortSignal) {
  const inputs = probes.map((probe) => probe.sources);
  const before = await translate(beforeId, inputs, target, signal);
  const after = await translate(afterId, inputs, target, signal);
  return probes.map((probe, index) => ({ ...probe, before: before[index], after: after[index] }));
}

function Verdict({ terms, output }: { readonly terms: readonly string[]; readonly output: string }): ReactElement {
  const m = useMessages();
  const verdict = verdictOf(terms, output);
  const found = verdict === 'found';
  return (
    <p className={`verdict ${found ? 'good' : 'bad'}`}>
      <Icon name={found ? 'check' : 'close'} />
      {m.teach.verdicts[verdict]}
    </p>
  );
}

export function BeforeAfter({
  job,
  probes,
}: {
  readonly job: FinishedJob;
  readonly probes: readonly Probe[];
}): ReactElement {
  const m = useMessages();
  const { target } = job.base;
  const query = useQuery({ beforeId: job.base.id, afterId: job.modelId, target, probes }, compare);
  return (
    <QueryView query={query} waiting={m.translate.translating}>
      {(rows) => (
        <table className="before-after">
          <thead>
            <tr>
              <th>{m.teach.source}</th>
              <th>{m.teach.before}</th>
              <th>{m.teach.after}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ sources, terms, before, after }, index) => (
              <tr key={index}>
                <td>
                  {Object.entries(sources).map(([language, text]) => (
                    <Sentence key={language} language={language} text={text} />
                  ))}
                </td>
                <td>
                  <Sentence language={target} text={before} />
                </td>
                <td>
                  <Sentence language={target} text={after} before={before} />
                  {terms.length > 0 && <Verdict terms={terms} output={after} />}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </QueryView>
  );
}
