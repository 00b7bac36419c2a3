import { type ReactElement, memo, useLayoutEffect, useRef } from 'react';
import { useMessages } from '../../ui/messages/context.ts';
import { useWidth } from '../../ui/use-width.ts';
import { paint } from './drawing/canvas.ts';
import { legendOf } from './drawing/figures.ts';
import type { Palette } from './drawing/palette.ts';
import type { ColourScale } from './drawing/scales.ts';
import type { Picture } from './drawing/shapes.ts';

/** What holds it carries its name. */
export function Drawn({ picture }: { readonly picture: Picture }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paint(canvas.current!, picture, devicePixelRatio), [picture]);
  return <canvas ref={canvas} style={{ width: picture.width, height: picture.height }} />;
}

function ScaleLegend({ scale, palette }: { readonly scale: ColourScale; readonly palette: Palette }): ReactElement {
  const m = useMessages();
  const [ref, width] = useWidth();
  return (
    <figure
      ref={ref}
      className="legend"
      aria-label={m.attention.legendRange(m.attention.legend[scale.curve], scale.largest)}
    >
      <Drawn picture={legendOf(scale, width, palette, m)} />
    </figure>
  );
}

export const Legend = memo(ScaleLegend);
