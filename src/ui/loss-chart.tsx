import { line, max, scaleLinear } from 'd3';
import type { ReactElement } from 'react';
import { ChartAxes, MARGIN } from './chart-axes.tsx';
import './loss-chart.css';
import { useMessages } from './messages/context.ts';
import { useWidth } from './use-width.ts';

interface Point {
  readonly step: number;
  readonly loss: number;
}

interface LossChartProps {
  readonly curve: readonly Point[];
  /** The step at which the run will end. */
  readonly steps: number;
  readonly height: number;
}

export function LossChart({ curve, steps, height }: LossChartProps): ReactElement {
  const m = useMessages();
  const [ref, width] = useWidth();
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const yTicks = Math.round(height / 70);
  const x = scaleLinear([0, steps], [MARGIN.left, right]);
  const y = scaleLinear([0, max(curve, (point) => point.loss) || 1], [bottom, MARGIN.top]).nice(yTicks);
  const path = line<Point>(
    (point) => x(point.step),
    (point) => y(point.loss),
  ).defined((point) => Number.isFinite(point.loss));
  const last = curve.at(-1);
  return (
    <figure
      ref={ref}
      className="loss-chart"
      style={{ height }}
      aria-label={last && m.teach.curve(curve[0].loss, last.loss)}
    >
      {width > 0 && (
        <svg width={width} height={height} aria-hidden>
          <ChartAxes
            x={{ scale: x, ticks: x.ticks(6).filter(Number.isInteger), title: m.teach.stepAxis }}
            y={{ scale: y, ticks: y.ticks(yTicks), title: m.teach.loss }}
          />
          <path d={path(curve) ?? undefined} />
          {last && Number.isFinite(last.loss) && <circle cx={x(last.step)} cy={y(last.loss)} r={3.5} />}
        </svg>
      )}
    </figure>
  );
}
