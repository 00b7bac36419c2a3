import type { ComponentType, ReactElement } from 'react';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { showTeachView, type TeachView, useTeachView } from '../../state/teach-view.ts';
import { Segmented } from '../../ui/choices.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import '../../ui/panes.css';
import { Waiting } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { ExperimentView } from './experiment-view.tsx';
import './report.css';
import { RunView } from './run-view.tsx';
import { ScoresView } from './scores-view.tsx';
import { TaughtView } from './taught-view.tsx';
import './teach.css';

const VIEWS: Record<TeachView, ComponentType<{ readonly model: CurrentModel }>> = {
  run: RunView,
  taught: TaughtView,
  scores: ScoresView,
  experiment: ExperimentView,
};

export function TeachScreen(): ReactElement {
  const m = useMessages();
  const { current, error } = useModels();
  const { view } = useTeachView();
  const View = VIEWS[view];
  return (
    <div className="screen teach-screen">
      <ScreenHeader title={m.shell.screens.teach} lead={m.teach.leads[view]}>
        <Segmented label={m.teach.viewsLabel} options={m.teach.views} value={view} onChange={showTeachView} />
      </ScreenHeader>
      {current ? <View model={current} /> : error === undefined && <Waiting>{m.common.openingModel}</Waiting>}
    </div>
  );
}
