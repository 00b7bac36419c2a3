import { extent, scaleLinear, symbol, symbolCircle, symbolDiamond, symbolSquare, symbolTriangle } from 'd3';
import type { ReactElement } from 'react';
import type { ExperimentResult } from '../../core/terms/contract.ts';
import { systemName } from '../../core/terms/experiment-tables.ts';
import { percent } from '../../core/terms/measures.ts';
import { ChartAxes, MARGIN } from '../../ui/chart-axes.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { useWidth } from '../../ui/use-width.ts';

const HEIGHT = 340;
const LABEL = { width: 84, height: 14, gap: 14 };
const SYMBOLS = { untuned: symbolSquare, plain: symbolTriangle, masked: symbolCircle, guarded: symbolDiamond };

interface Place {
  readonly x: number;
  readonly y: number;
}

/** The left end of each point's label: the nearest place beside it that covers no point and no earlier label. */
function placeLabels(points: readonly Place[], right: number, bottom: number): Place[] {
  const labels: Place[] = [];
  const shifts = Array.from(
    { length: 2 * points.length },
    (_, i) => (i % 2 ? -1 : 1) * Math.ceil(i / 2) * LABEL.height,
  );
  for (const point of points) {
    const candidates = shifts
      .flatMap((shift) =>
        [LABEL.gap, -LABEL.gap - LABEL.width].map((side) => ({ x: point.x + side, y: point.y + shift })),
      )
      .filter(({ x, y }) => x >= MARGIN.left && x + LABEL.width <= right && y >= MARGIN.top && y <= bottom);
    const isFree = ({ x, y }: Place): boolean => {
      const level = (other: Place): boolean => Math.abs(other.y - y) < LABEL.height - 1;
      return (
        !labels.some((other) => level(other) && Math.abs(other.x - x) < LABEL.width) &&
        !points.some((other) => level(other) && other.x > x - 6 && other.x < x + LABEL.width + 6)
      );
    };
    labels.push(candidates.find(isFree) ?? candidates[0] ?? point);
  }
  return labels;
}

export function ExperimentPlot({ results }: { readonly results: readonly ExperimentResult[] }): ReactElement {
  const { experiment: t } = useMessages().teach;
  const [ref, width] = useWidth();
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const [least = 0, most = 100] = extent(results, (result) => result.generalScores.bleu);
  const x = scaleLinear([Math.max(0, least - 2), Math.min(100, most + 2)], [MARGIN.left, right]).nice();
  const y = scaleLinear([0, 100], [bottom, MARGIN.top]);
  const points = results.map((result) => ({ x: x(result.generalScores.bleu), y: y(percent(result.recall)) }));
  const labels = placeLabels(points, right, bottom);
  return (
    <figure ref={ref} className="experiment-plot" style={{ height: HEIGHT }} aria-label={t.plot}>
      {width > 0 && (
        <svg width={width} height={HEIGHT} aria-hidden>
          <ChartAxes
            x={{ scale: x, ticks: x.ticks(6), title: t.qualityAxis }}
            y={{ scale: y, ticks: y.ticks(5), title: t.recallAxis }}
          />
          {results.map((result, index) => {
            const [point, label] = [points[index], labels[index]];
            const side = label.x < point.x ? -1 : 1;
            const near = point.x + side * LABEL.gap;
            return (
              <g key={index} data-method={result.method}>
                <line x1={point.x} y1={point.y} x2={near - side * 2} y2={label.y} />
                <path d={symbol(SYMBOLS[result.method], 70)()!} transform={`translate(${point.x} ${point.y})`} />
                <text x={near} y={label.y} dy="0.35em" textAnchor={side < 0 ? 'end' : 'start'}>
                  {systemName(result)}
                </text>
              </g>
            );
          })}
        </svg>
      )}
    </figure>
  );
}
