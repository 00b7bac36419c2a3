import { range } from 'd3';
import { memo, type ReactElement } from 'react';
import { haveSameTags } from '../../core/attention/axes.ts';
import { setAttentionView } from '../../state/attention.ts';
import { Segmented } from '../../ui/choices.tsx';
import { CheckField, SelectField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { type Camera, isZoomed, type Layout, ZOOM_STEP, zoomed } from './drawing/layout.ts';
import type { Study } from './study.ts';

interface StudyProps {
  readonly study: Study;
}

/** Which weights are shown, and as what. */
export const HeadControls = memo(function HeadControls({ study: { view, layers, heads } }: StudyProps): ReactElement {
  const m = useMessages();
  const { attention: t } = m;
  const places = (count: number) => [
    ...range(count).map((value) => ({ value, name: m.number(value + 1) })),
    { value: 'mean' as const, name: t.mean },
  ];
  return (
    <>
      <Segmented label={t.mode} options={t.modes} value={view.mode} onChange={(mode) => setAttentionView({ mode })} />
      {view.mode !== 'shares' && (
        <Segmented label={t.kind} options={t.kinds} value={view.kind} onChange={(kind) => setAttentionView({ kind })} />
      )}
      {view.mode !== 'heads' && (
        <>
          <SelectField
            label={t.layer}
            options={places(layers)}
            value={view.layer}
            onChange={(layer) => setAttentionView({ layer })}
          />
          <SelectField
            label={t.head}
            options={places(heads)}
            value={view.head}
            onChange={(head) => setAttentionView({ head })}
          />
        </>
      )}
    </>
  );
});

/** Which rows and columns are shown. */
export const AxisControls = memo(function AxisControls({ study }: StudyProps): ReactElement {
  const { attention: t } = useMessages();
  const { view, blocks, versions } = study;
  const tagsDiffer = !haveSameTags(versions);
  return (
    <>
      {blocks.length > 0 && (
        <Segmented<string>
          label={t.block}
          options={{
            '': t.whole,
            ...Object.fromEntries(blocks.map(({ id, languages }) => [id, t.crossing(...languages)])),
          }}
          value={view.block}
          onChange={(block) => setAttentionView({ block })}
        />
      )}
      <CheckField label={t.words} checked={view.words} onChange={(words) => setAttentionView({ words })} />
      <CheckField
        label={t.hideSpecial}
        checked={view.hideSpecial || tagsDiffer}
        disabled={tagsDiffer}
        onChange={(hideSpecial) => setAttentionView({ hideSpecial })}
      />
      <CheckField
        label={t.hidePunctuation}
        checked={view.hidePunctuation}
        onChange={(hidePunctuation) => setAttentionView({ hidePunctuation })}
      />
    </>
  );
});

export function ScaleControl({ study: { view } }: StudyProps): ReactElement {
  const { attention: t } = useMessages();
  return (
    <Segmented
      label={t.scale}
      options={t.scales}
      value={view.scale}
      onChange={(scale) => setAttentionView({ scale })}
    />
  );
}

interface ZoomControlsProps {
  readonly layout: Layout;
  readonly onCamera: (camera: Camera | undefined) => void;
}

/** They are never `disabled`, which would drop the focus at the end of the range. */
export function ZoomControls({ layout, onCamera }: ZoomControlsProps): ReactElement {
  const { attention: t } = useMessages();
  const button = { className: 'button small', 'aria-disabled': !isZoomed(layout) };
  return (
    <div className="cluster zoom-controls">
      <button {...button} aria-label={t.zoomOut} onClick={() => onCamera(zoomed(layout, 1 / ZOOM_STEP))}>
        <Icon name="minus" />
      </button>
      <button
        {...button}
        aria-label={t.zoomIn}
        aria-disabled={layout.camera.k >= layout.zoomRange[1]}
        onClick={() => onCamera(zoomed(layout, ZOOM_STEP))}
      >
        <Icon name="plus" />
      </button>
      <button {...button} onClick={() => onCamera(undefined)}>
        {t.fit}
      </button>
    </div>
  );
}
