import { type ReactElement, type Ref, useId, useImperativeHandle, useMemo, useState } from 'react';
import { type Region, rowOf } from '../../core/attention/matrix.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { useSize } from '../../ui/use-width.ts';
import { ScaleControl, ZoomControls } from './controls.tsx';
import { type Camera, type Cell, layOut, legibleHeight, type PlotKind, regionOf, roomsOf } from './drawing/layout.ts';
import type { Palette } from './drawing/palette.ts';
import type { Panel } from './drawing/plots.ts';
import { isDifference } from './drawing/scales.ts';
import { Legend } from './drawn.tsx';
import { Plot } from './plot.tsx';
import type { Study } from './study.ts';

interface PlotsViewProps {
  readonly kind: PlotKind;
  readonly study: Study;
  readonly panels: readonly Panel[];
  readonly palette: Palette;
  readonly cell?: Cell;
  readonly onCell: (cell: Cell | undefined) => void;
  /** Gets the part of a heatmap that is in sight. */
  readonly regionRef: Ref<Region | undefined>;
}

const LONGEST_LABEL = 110;

/** The camera lives here, so that a frame of panning draws nothing else. */
export function PlotsView({ kind, study, panels, palette, cell, onCell, regionRef }: PlotsViewProps): ReactElement {
  const { attention: t } = useMessages();
  const keysId = useId();
  const [measured, size] = useSize();
  const [camera, setCamera] = useState<Camera>();
  const most = Math.min(LONGEST_LABEL, size.width / 5);
  const rooms = useMemo(() => roomsOf(panels, most), [panels, most]);
  const layout = layOut(kind, panels[0].matrix, size, rooms, camera);
  useImperativeHandle(regionRef, () => (kind === 'heatmap' ? regionOf(layout) : undefined));
  const minHeight = legibleHeight(kind, panels[0].matrix, size.width, rooms);
  const several = panels.length > 1;
  return (
    <>
      <div className="plots">
        {panels.map((panel, index) => (
          <div key={index}>
            {several && (
              <div className="plot-title">
                <h2 className="truncate">{panel.title}</h2>
                {cell && t.exact(rowOf(panel.matrix, cell.row)[cell.column], isDifference(panel.scale))}
              </div>
            )}
            <div ref={index === 0 ? measured : undefined} className="plot-frame" style={{ minHeight }}>
              {size.width > 0 && (
                <Plot
                  label={several ? t.plotOf(panel.title) : t.plot}
                  describedBy={keysId}
                  onCamera={setCamera}
                  {...{ panel, layout, palette, cell, onCell }}
                />
              )}
            </div>
          </div>
        ))}
      </div>
      <div className="plot-footer">
        <Legend scale={panels[0].scale} palette={palette} />
        {kind === 'heatmap' && <ScaleControl study={study} />}
        <span className="push" />
        {several && <Legend scale={panels[2].scale} palette={palette} />}
        <ZoomControls layout={layout} onCamera={setCamera} />
      </div>
      <p id={keysId} hidden>
        {t.keys}
      </p>
    </>
  );
}
