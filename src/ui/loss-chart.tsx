import { line, max, scaleLinear } from 'd3';
import type { ReactElement } from 'react';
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

const MARGIN = { top: 26, right: 16, bottom: 36, left: 36 };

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
          {y.ticks(yTicks).map((tick) => (
            <g key={tick} transform={`translate(0 ${y(tick)})`}>
              <line x1={MARGIN.left} x2={right} />
              <text x={MARGIN.left - 8} dy="0.35em" textAnchor="end">
                {m.number(tick)}
              </text>
            </g>
          ))}
          {x
            .ticks(6)
            .filter(Number.isInteger)
            .map((tick) => (
              <text key={tick} x={x(tick)} y={bottom + 16} textAnchor="middle">
                {m.number(tick)}
              </text>
            ))}
          <text y={12}>{m.teach.loss}</text>
          <text x={right} y={height - 4} textAnchor="end">
            {m.teach.stepAxis}
          </text>
          <path d={path(curve) ?? undefined} />
          {last && Number.isFinite(last.loss) && <circle cx={x(last.step)} cy={y(last.loss)} r={3.5} />}
        </svg>
      )}
    </figure>
  );
}
