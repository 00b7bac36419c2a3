import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import type { Region } from '../../core/attention/matrix.ts';
import { rankHeads, type RankedHead } from '../../core/attention/measures.ts';
import { setAttentionView, useAttentionView } from '../../state/attention.ts';
import { attempt } from '../../state/problem.ts';
import { MenuButton } from '../../ui/menu-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { AxisControls, HeadControls } from './controls.tsx';
import type { Cell } from './drawing/layout.ts';
import { usePalette } from './drawing/palette.ts';
import { exportView } from './export.ts';
import { HeadGrid } from './head-grid.tsx';
import './inspector.css';
import { PlotsView } from './plots-view.tsx';
import { Ranking } from './ranking.tsx';
import { Passage, Readout, Sentences } from './readout.tsx';
import { Shares } from './shares.tsx';
import { isEmpty, panelsOf, type Study, studyOf, type Version } from './study.ts';

function Guide({ study: { view, versions } }: { readonly study: Study }): ReactElement {
  const { attention: t } = useMessages();
  const isPlot = view.mode === 'heatmap' || view.mode === 'lines';
  return (
    <div className="stack padded">
      <h2>{t.howToRead}</h2>
      <p>{t.guides[view.mode]}</p>
      {view.mode !== 'shares' && <p>{t.explanations[view.kind]}</p>}
      {versions.length > 1 && <p>{t.comparison}</p>}
      {versions.length > 1 && view.mode !== 'shares' && <p>{t.differenceColours}</p>}
      <p className="muted">{t.caveat}</p>
      {isPlot && (
        <details>
          <summary>{t.keysTitle}</summary>
          <p>{t.keys}</p>
        </details>
      )}
    </div>
  );
}

function openRanked({ layer, head }: RankedHead): void {
  const mode = useAttentionView.getState().mode === 'lines' ? 'lines' : 'heatmap';
  setAttentionView({ kind: 'encoder', layer, head, mode });
}

interface InspectorProps {
  readonly versions: readonly Version[];
  /** Whether the user gave the output. */
  readonly given: boolean;
  /** The compared version's own. */
  readonly otherTranslation?: string;
}

export function Inspector({ versions, given, otherTranslation }: InspectorProps): ReactElement {
  const m = useMessages();
  const { attention: t } = m;
  const palette = usePalette();
  const chosen = useAttentionView();
  const main = useRef<HTMLElement>(null);
  const region = useRef<Region>(undefined);
  const [current, compared] = versions;
  const study = useMemo(() => studyOf(versions, chosen), [versions, chosen]);
  const ranking = useMemo(() => rankHeads(current), [current]);
  const { mode, kind, block } = study.view;
  const plotKind = mode === 'heatmap' || mode === 'lines' ? mode : undefined;
  const empty = mode !== 'shares' && isEmpty(study);
  const panels = useMemo(
    () => (plotKind && !empty ? panelsOf(study, palette, t.difference) : undefined),
    [plotKind, empty, study, palette, t],
  );

  // The cursor and the camera stay through a change of layer or head, and go when the rows or columns change.
  const { rows, columns } = panels?.[0].matrix ?? study.axes[0];
  const axesKey = [mode, kind, block, versions.length, rows.length, columns.length].join();
  const [pointed, setPointed] = useState<{ axesKey: string; cell?: Cell }>();
  const cell = pointed?.axesKey === axesKey ? pointed.cell : undefined;

  const openTile = useCallback((place: { layer: number; head: number }) => {
    setAttentionView({ ...place, mode: 'heatmap' });
    // The tile that had the focus is about to go.
    main.current?.querySelector<HTMLElement>('input[type=radio]')?.focus();
  }, []);

  return (
    <div className="inspector" data-compared={compared ? '' : undefined}>
      <section ref={main} className="panel" aria-label={t.modes[mode]}>
        <div className="panel-header">
          <HeadControls study={study} />
          {!empty && (
            <div className="push">
              <MenuButton
                label={t.export}
                items={t.formats}
                onAction={(format) => attempt(exportView(format, study, region.current ?? undefined, m))}
              />
            </div>
          )}
        </div>
        {mode !== 'shares' && (
          <div className="panel-header axis-controls">
            <AxisControls study={study} />
          </div>
        )}
        {empty && <p className="empty-state muted">{t.allHidden}</p>}
        {plotKind && panels && (
          <PlotsView
            key={axesKey}
            kind={plotKind}
            regionRef={region}
            onCell={(next) => setPointed({ axesKey, cell: next })}
            {...{ study, panels, palette, cell }}
          />
        )}
        {mode === 'heads' && !empty && <HeadGrid onOpen={openTile} study={study} palette={palette} />}
        {mode === 'shares' && <Shares study={study} palette={palette} />}
      </section>
      <div className="panel notes">
        {panels && <Readout panels={panels} cell={cell} />}
        <div className="stack padded sentences">
          <Sentences maps={current.maps} given={given} panel={panels?.[versions.length - 1]} cell={cell} />
          {compared && otherTranslation !== undefined && (
            <Passage title={t.otherOutput(compared.name)} language={current.maps.language}>
              {otherTranslation}
            </Passage>
          )}
        </div>
        {ranking.length > 0 && <Ranking ranking={ranking} view={study.view} onOpen={openRanked} />}
        <Guide study={study} />
      </div>
    </div>
  );
}
