// The cells are one canvas, a pixel each, enlarged by CSS. The labels are text, so that they keep their language.
/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- the role `application` is what hands the arrow keys to the page */
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef } from 'react';
import { useMessages } from '../../ui/messages/context.ts';
import { useWidth } from '../../ui/use-width.ts';
import { paint, type WeightScale } from './colour.ts';
import './heatmap.css';
import { type AxisToken, type Matrix, partsOf } from './matrix.ts';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

const CELL_PIXELS = { least: 14, most: 34 };
/** What the labels take of the width, and what they and the rest of the screen take of the height. */
const RESERVED_PIXELS = { width: 130, height: 430 };

const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

interface AxisProps {
  readonly side: 'rows' | 'columns';
  readonly tokens: readonly AxisToken[];
  readonly active?: number;
}

/** Both axes are the same markup. The columns' is turned by its writing mode, which leaves kanji upright. */
function Axis({ side, tokens, active }: AxisProps): ReactElement {
  const m = useMessages();
  return (
    <div className="axis" data-side={side}>
      {partsOf(tokens).map(({ language, start, end }) => (
        <div key={start} className="part" style={{ gridRow: `${start + 1} / ${end + 1}` }}>
          <span className="truncate">{m.language(language)}</span>
        </div>
      ))}
      {tokens.map(({ label, language }, index) => (
        <span
          key={index}
          className="token truncate"
          lang={language}
          data-active={index === active}
          style={{ gridRow: index + 1 }}
        >
          {label}
        </span>
      ))}
    </div>
  );
}

/** Lines between the parts, so that the blocks where two languages cross stand out. */
function Borders({ rows, columns }: Matrix): ReactElement {
  const edges = (axis: readonly AxisToken[]) => partsOf(axis).flatMap(({ start, end }) => [start, end]);
  const lines = [
    ...edges(rows).map((y) => `M0 ${y}H${columns.length}`),
    ...edges(columns).map((x) => `M${x} 0V${rows.length}`),
  ];
  return (
    <svg viewBox={`0 0 ${columns.length} ${rows.length}`} aria-hidden>
      <path d={lines.join('')} />
    </svg>
  );
}

interface HeatmapProps {
  readonly matrix: Matrix;
  readonly scale: WeightScale;
  readonly cell?: Cell;
  readonly onCell: (cell: Cell) => void;
}

export function Heatmap({ matrix, scale, cell, onCell }: HeatmapProps): ReactElement {
  const m = useMessages();
  const { rows, columns, weights } = matrix;
  const canvas = useRef<HTMLCanvasElement>(null);
  const cursor = useRef<HTMLDivElement>(null);
  const [frame, width] = useWidth();
  const fitting = Math.min(
    (width - RESERVED_PIXELS.width) / columns.length,
    (innerHeight - RESERVED_PIXELS.height) / rows.length,
  );
  const size = clamp(Math.floor(fitting), CELL_PIXELS.least, CELL_PIXELS.most);

  useEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(paint(weights, columns.length, scale), 0, 0);
  }, [weights, columns, scale]);

  function moveTo(row: number, column: number): void {
    const next = { row: clamp(row, 0, rows.length - 1), column: clamp(column, 0, columns.length - 1) };
    if (next.row !== cell?.row || next.column !== cell.column) onCell(next);
  }

  function point({ clientX, clientY, currentTarget }: PointerEvent): void {
    const { top, left } = currentTarget.getBoundingClientRect();
    moveTo(Math.floor((clientY - top) / size), Math.floor((clientX - left) / size));
  }

  function step(event: KeyboardEvent): void {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const [down, right] = STEPS[event.key];
    moveTo((cell?.row ?? 0) + down, (cell?.column ?? 0) + right);
    requestAnimationFrame(() => cursor.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  return (
    <div ref={frame} className="heatmap-frame">
      <div className="heatmap" style={{ '--cell': `${size}px` } as CSSProperties}>
        <Axis side="columns" tokens={columns} active={cell?.column} />
        <Axis side="rows" tokens={rows} active={cell?.row} />
        <div
          className="cells"
          role="application"
          aria-label={m.attention.heatmap}
          tabIndex={0}
          onFocus={() => !cell && moveTo(0, 0)}
          onKeyDown={step}
          onPointerDown={point}
          onPointerMove={point}
        >
          <canvas ref={canvas} width={columns.length} height={rows.length} />
          <Borders {...matrix} />
          {cell && <div ref={cursor} className="cursor" style={{ top: cell.row * size, left: cell.column * size }} />}
        </div>
      </div>
    </div>
  );
}
