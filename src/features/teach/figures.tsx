// The numbers of a report or an evaluation.
import type { ReactElement } from 'react';
import type { MetricName, ScoreReport, ScoresWithIntervals } from '../../core/metrics/score.ts';
import { NumberTable } from '../../ui/figures.tsx';
import { useMessages } from '../../ui/messages/context.ts';

const METRICS: readonly MetricName[] = ['bleu', 'chrf'];

interface ScoreTableProps {
  readonly scores: ScoreReport;
  readonly name: string;
  readonly baselineName?: string;
}

export function ScoreTable({ scores, name, baselineName }: ScoreTableProps): ReactElement {
  const { scores: t } = useMessages().teach;
  const { baseline, signatures } = scores;
  const cell = ({ intervals, ...values }: ScoresWithIntervals, metric: MetricName): ReactElement => (
    <td>
      {t.score(values[metric])}{' '}
      <span className="hint">{t.interval(intervals[metric].low, intervals[metric].high)}</span>
    </td>
  );
  return (
    <>
      <NumberTable
        label={t.title}
        header={baseline ? [t.metric, baselineName ?? '', name, t.difference, t.pValue] : [t.metric, name]}
      >
        {METRICS.map((metric) => (
          <tr key={metric}>
            <th scope="row">{t.metrics[metric]}</th>
            {baseline && cell(baseline, metric)}
            {cell(scores, metric)}
            {baseline && <td>{t.signed(scores[metric] - baseline[metric])}</td>}
            {baseline && <td>{t.p(baseline.pValues[metric])}</td>}
          </tr>
        ))}
      </NumberTable>
      <div className="hint padded footnotes">
        <p>
          {t.intervalsHint} {baseline && t.pairedHint}
        </p>
        {METRICS.map((metric) => (
          <p key={metric}>
            {t.metrics[metric]}: <code>{signatures[metric]}</code>
          </p>
        ))}
      </div>
    </>
  );
}
