import type { ScaleLinear } from 'd3';
import type { ReactElement } from 'react';
import './chart-axes.css';
import { useMessages } from './messages/context.ts';

export interface Axis {
  readonly scale: ScaleLinear<number, number>;
  readonly ticks: readonly number[];
  readonly title: string;
}

/** The room that the axes need around a plot. */
export const MARGIN = { top: 26, right: 16, bottom: 36, left: 36 };

export function ChartAxes({ x, y }: { readonly x: Axis; readonly y: Axis }): ReactElement {
  const m = useMessages();
  const [[left, right], [bottom]] = [x.scale.range(), y.scale.range()];
  return (
    <g className="chart-axes">
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y.scale(tick)})`}>
          <line x1={left} x2={right} />
          <text x={left - 8} dy="0.35em" textAnchor="end">
            {m.number(tick)}
          </text>
        </g>
      ))}
      {x.ticks.map((tick) => (
        <text key={tick} x={x.scale(tick)} y={bottom + 16} textAnchor="middle">
          {m.number(tick)}
        </text>
      ))}
      <text y={12}>{y.title}</text>
      <text x={right} y={bottom + MARGIN.bottom - 4} textAnchor="end">
        {x.title}
      </text>
    </g>
  );
}
