// One canvas that pans and zooms, by pointer and by keyboard. Plots side by side share one camera and one cursor.
/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- the role `application` is what hands the arrow keys to the page */
import { type D3ZoomEvent, select, zoom, ZoomTransform } from 'd3';
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useMessages } from '../../ui/messages/context.ts';
import { lookOf } from './drawing/figures.ts';
import {
  type Camera,
  type Cell,
  cellAt,
  clamp,
  inSight,
  isZoomed,
  type Layout,
  showing,
  strongest,
  ZOOM_STEP,
  zoomed,
} from './drawing/layout.ts';
import type { Palette } from './drawing/palette.ts';
import { drawPlot, type Panel } from './drawing/plots.ts';
import { Drawn } from './drawn.tsx';

interface PlotProps {
  readonly panel: Panel;
  readonly layout: Layout;
  readonly palette: Palette;
  readonly label: string;
  readonly describedBy: string;
  readonly cell?: Cell;
  readonly onCell: (cell: Cell | undefined) => void;
  readonly onCamera: (camera: Camera | undefined) => void;
}

const PAGE = 10;
const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const ZOOMS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, '0': 0 };

export function Plot({ panel, layout, palette, label, describedBy, cell, onCell, onCamera }: PlotProps): ReactElement {
  const m = useMessages();
  const { matrix } = panel;
  const element = useRef<HTMLDivElement>(null);
  const [gestures] = useState(() => zoom<HTMLDivElement, unknown>().duration(0));

  // A plain wheel, and one finger on a map that is all in sight, are left to scroll the page.
  const accepts = useEffectEvent((event: WheelEvent | TouchEvent | MouseEvent): boolean => {
    if (event instanceof WheelEvent) return event.ctrlKey || event.metaKey;
    return 'touches' in event ? event.touches.length > 1 || isZoomed(layout) : event.button === 0;
  });
  const move = useEffectEvent(({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => onCamera(transform));
  useEffect(() => {
    const target = select(element.current!);
    gestures
      .filter((event: MouseEvent) => accepts(event))
      // A mouse's notch is a hundred times a pinch's step, and both arrive with Ctrl.
      .wheelDelta(({ deltaY, deltaMode }: WheelEvent) => clamp(-deltaY * (deltaMode ? 0.2 : 0.02), -0.5, 0.5))
      .on('zoom', (event: D3ZoomEvent<HTMLDivElement, unknown>) => move(event));
    target.call(gestures);
    return () => void target.on('.zoom', null);
  }, [gestures]);
  useLayoutEffect(() => {
    const { k, x, y } = layout.camera;
    gestures.scaleExtent(layout.zoomRange);
    // Not `gestures.transform`, which would report the change back as a gesture.
    select(element.current).property('__zoom', new ZoomTransform(k, x, y));
  }, [gestures, layout]);

  function point({ clientX, clientY, currentTarget, buttons, type }: PointerEvent): void {
    if (type === 'pointermove' && buttons > 0) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    const next = cellAt(layout, matrix, clientX - left, clientY - top);
    if (next && (next.row !== cell?.row || next.column !== cell.column || next.byColumn !== cell.byColumn))
      onCell(next);
  }

  function moveTo(next: Cell): void {
    onCell(next);
    if (isZoomed(layout)) onCamera(showing(layout, next));
  }

  const corner = (): Cell => ({ row: inSight(layout.rows)[0], column: inSight(layout.columns)[0] });

  function press(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(STEPS, key) && cell) {
      const [down, right] = STEPS[key].map((step) => (event.shiftKey ? step * PAGE : step));
      const row = clamp(cell.row + down, 0, matrix.rows.length - 1);
      moveTo({ row, column: clamp(cell.column + right, 0, matrix.columns.length - 1) });
    } else if (Object.hasOwn(STEPS, key)) moveTo(corner());
    else if (Object.hasOwn(ZOOMS, key)) onCamera(ZOOMS[key] ? zoomed(layout, ZOOMS[key], cell) : undefined);
    else if (key === 'Enter') moveTo(strongest(matrix, { row: (cell ?? corner()).row }));
    else if (key === 'Escape') onCell(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={element}
      className="plot"
      role="application"
      aria-label={label}
      aria-describedby={describedBy}
      data-zoomed={isZoomed(layout) || undefined}
      tabIndex={0}
      onFocus={() => !cell && onCell(corner())}
      onKeyDown={press}
      onPointerDown={point}
      onPointerMove={point}
      // After a click, the cell stays while she reads about it or switches heads.
      onPointerLeave={({ currentTarget }) => currentTarget !== document.activeElement && onCell(undefined)}
    >
      <Drawn picture={drawPlot(panel, layout, lookOf(palette, m), cell)} />
    </div>
  );
}
