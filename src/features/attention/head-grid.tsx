import { type CSSProperties, memo, type ReactElement, useMemo } from 'react';
import { useMessages } from '../../ui/messages/context.ts';
import { useSize } from '../../ui/use-width.ts';
import { ScaleControl } from './controls.tsx';
import { lookOf } from './drawing/figures.ts';
import { clamp } from './drawing/layout.ts';
import type { Palette } from './drawing/palette.ts';
import { drawThumbnail } from './drawing/plots.ts';
import { Drawn, Legend } from './drawn.tsx';
import { type Study, thumbnailsOf } from './study.ts';

interface HeadGridProps {
  readonly study: Study;
  readonly palette: Palette;
  readonly onOpen: (head: { layer: number; head: number }) => void;
}

/** What a tile takes besides its picture. */
const TILE_PADDING = 20;

export const HeadGrid = memo(function HeadGrid({ study, palette, onOpen }: HeadGridProps): ReactElement {
  const m = useMessages();
  const [measured, { width }] = useSize();
  const heads = useMemo(() => thumbnailsOf(study, palette), [study, palette]);
  const side = clamp(Math.floor(width / study.heads) - TILE_PADDING, 64, 150);
  const compared = study.versions.length > 1;
  return (
    <>
      <div ref={measured} className="head-grid" style={{ '--heads': study.heads } as CSSProperties}>
        {heads.map(({ layer, head, share, content }) => (
          <button key={`${layer} ${head}`} className="button quiet hint" onClick={() => onOpen({ layer, head })}>
            <span className="tile-caption" style={{ width: side }}>
              <span>{m.attention.headName(layer + 1, head + 1)}</span>{' '}
              {share !== undefined && <b>{m.attention.percent(share)}</b>}
            </span>
            <Drawn picture={drawThumbnail(content, side, lookOf(palette, m))} />
          </button>
        ))}
      </div>
      <div className="plot-footer">
        <Legend scale={heads[0].content.scale} palette={palette} />
        {!compared && <ScaleControl study={study} />}
      </div>
    </>
  );
});
