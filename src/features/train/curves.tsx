import { line, max, scaleLinear } from 'd3';
import type { ReactElement } from 'react';
import type { RunLog } from '../../core/training/contract.ts';
import { ChartAxes, MARGIN } from '../../ui/chart-axes.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { useWidth } from '../../ui/use-width.ts';

const HEIGHT = 230;
const Y_TICKS = 4;

type Point = readonly [step: number, value: number];

interface Series {
  readonly name: string;
  /** Chooses its colour. */
  readonly key: number | 'together' | 'training' | 'general';
  readonly points: readonly Point[];
}

function Chart({ title, series, steps }: { title: string; series: readonly Series[]; steps: number }): ReactElement {
  const m = useMessages();
  const [ref, width] = useWidth();
  const top = max(series.flatMap(({ points }) => points.map(([, value]) => value))) || 1;
  const x = scaleLinear([0, steps], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear([0, top], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(Y_TICKS);
  const path = line<Point>(
    ([step]) => x(step),
    ([, value]) => y(value),
  );
  const latest = series.map(({ name, points }) => `${name} ${m.number(points.at(-1)![1], 3)}`);
  return (
    <figure ref={ref} className="curves" aria-label={m.train.log.curve(title, latest)}>
      <svg width={width} height={HEIGHT} aria-hidden>
        {width > 0 && (
          <ChartAxes
            x={{ scale: x, ticks: x.ticks(5).filter(Number.isInteger), title: m.train.log.step }}
            y={{ scale: y, ticks: y.ticks(Y_TICKS), title }}
          />
        )}
        {series.map(({ key, points }) => (
          <g key={key} data-series={key}>
            <path d={path(points) ?? undefined} />
            {key !== 'training' &&
              points.map(([step, value]) => <circle key={step} cx={x(step)} cy={y(value)} r={2.5} />)}
          </g>
        ))}
      </svg>
      <p className="cluster hint" aria-hidden>
        {series.length === 0 && m.train.log.noCheck}
        {series.map(({ key }, i) => (
          <span key={key} data-series={key}>
            {latest[i]}
          </span>
        ))}
      </p>
    </figure>
  );
}

/** `steps` is the step at which the run is expected to end. */
export function Curves({
  log: { curve, checks },
  steps,
}: {
  readonly log: RunLog;
  readonly steps: number;
}): ReactElement {
  const t = useMessages().train;
  const seriesOf = (measure: 'loss' | 'chrf'): Series[] =>
    (checks.at(-1)?.measures ?? []).map(({ input }, i) => ({
      name: t.input(input),
      key: input.length === 0 ? 'general' : input.length > 1 ? 'together' : i,
      points: checks.flatMap(({ step, measures }) =>
        measures.filter((one) => one.input.join() === input.join()).map((one): Point => [step, one[measure]]),
      ),
    }));
  const training: Series = {
    name: t.log.training,
    key: 'training',
    points: curve.map(({ step, loss }) => [step, loss]),
  };
  return (
    <div className="columns padded">
      <Chart title={t.log.loss} series={[...(curve.length > 0 ? [training] : []), ...seriesOf('loss')]} steps={steps} />
      <Chart title={t.log.chrf} series={seriesOf('chrf')} steps={steps} />
    </div>
  );
}
