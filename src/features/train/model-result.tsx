import type { ReactElement } from 'react';
import { writeRows } from '../../core/formats/write-rows.ts';
import type { Outcomes, TrainSummary } from '../../core/training/contract.ts';
import { chooseModel, useModels } from '../../state/models.ts';
import { goTo } from '../../state/route.ts';
import { download } from '../../ui/download.ts';
import { NumberTable } from '../../ui/figures.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Part } from '../../ui/part.tsx';
import { Curves } from './curves.tsx';
import { LogFigures, Samples } from './log-view.tsx';

function Scores({ summary: { measures, checks } }: { readonly summary: TrainSummary }): ReactElement {
  const m = useMessages();
  const { scores, columns } = m.train.result;
  const before = checks.find(({ step }) => step === 0)?.measures;
  return (
    <NumberTable
      label={scores}
      header={[columns.input, ...(before ? [columns.before] : []), columns.chrf, columns.loss]}
    >
      {measures.map(({ input, chrf, loss }) => (
        <tr key={input.join()}>
          <th scope="row">{m.train.input(input)}</th>
          {before && <td>{before.find((one) => one.input.join() === input.join())?.chrf.toFixed(1) ?? '–'}</td>}
          <td>{chrf.toFixed(1)}</td>
          <td>{loss.toFixed(2)}</td>
        </tr>
      ))}
    </NumberTable>
  );
}

export function ModelResult({
  outcome: { modelId, summary, filled },
}: {
  readonly outcome: Outcomes['model'];
}): ReactElement {
  const m = useMessages();
  const t = m.train.result;
  const version = useModels((state) => state.versions.find(({ id }) => id === modelId));
  const { measures, kept, stoppedEarly, ownReferences } = summary;
  const tools = (
    <>
      {filled.length > 0 && (
        <button
          className="button"
          onClick={() =>
            download(new Blob([writeRows(filled, 'jsonl') as Uint8Array<ArrayBuffer>]), 'generated-rows.jsonl')
          }
        >
          {t.filled}
        </button>
      )}
      {version && (
        <button className="button primary" onClick={() => void chooseModel(modelId).then(() => goTo('translate'))}>
          {t.use}
        </button>
      )}
    </>
  );
  return (
    <>
      <Part title={t.title} hint={version ? version.name : t.deleted} tools={tools}>
        <LogFigures log={summary} />
        {measures.length > 0 && <Scores summary={summary} />}
        <Curves log={summary} steps={summary.step} />
        <div className="hint padded footnotes">
          <p>{t.kept(kept, stoppedEarly)}</p>
          <p>
            {m.train.split(summary.split)} {filled.length > 0 && t.generated(filled.length)}
          </p>
          {ownReferences && measures.some(({ input }) => input.length === 0) && <p>{t.ownReferences}</p>}
        </div>
      </Part>
      <Samples log={summary} />
    </>
  );
}
