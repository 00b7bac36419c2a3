import { type ReactElement, useEffect } from 'react';
import type { RunKind } from '../../core/training/contract.ts';
import { isActive } from '../../state/background-job.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { hrefOf } from '../../state/route.ts';
import { dismissFailure, readOutcome, showTrainView, startRun, trainJobs, useTraining } from '../../state/train.ts';
import { setDraftBasis } from '../../state/train-draft.ts';
import { Segmented } from '../../ui/choices.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import '../../ui/panes.css';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { ExperimentResult } from './experiment-result.tsx';
import { TrainForm } from './form.tsx';
import { MixPicture } from './mix-picture.tsx';
import { ModelResult } from './model-result.tsx';
import { RunPanel } from './run-panel.tsx';
import './train.css';
import { useSetup } from './use-setup.ts';

function NoRows(): ReactElement {
  const t = useMessages().train.empty;
  return (
    <EmptyState title={t.title} body={t.body}>
      <div className="cluster">
        <a className="button primary" href={hrefOf('corpus')}>
          {t.import}
        </a>
        <button className="button" onClick={() => setDraftBasis({ sample: true })}>
          {t.sample}
        </button>
      </div>
    </EmptyState>
  );
}

function View({ kind, model }: { readonly kind: RunKind; readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const setup = useSetup(kind, model);
  const running = trainJobs[kind].useJob(isActive);
  const error = trainJobs[kind].useJob((job) => job.error);
  const { unfinished, outcomes } = useTraining();
  useEffect(() => attempt(readOutcome(kind)), [kind]);
  const underWay = running || unfinished[kind] !== undefined;
  const resume = unfinished[kind] && (() => void startRun(kind));
  const work = (
    <div className="stack">
      {error !== undefined && <ErrorNotice error={error} onRetry={resume} onDismiss={() => dismissFailure(kind)} />}
      {setup.rows.length > 0 && setup.problem && <Notice tone="error">{m.phrase(setup.problem)}</Notice>}
      {underWay ? (
        <RunPanel kind={kind} />
      ) : (
        <>
          {kind === 'model' && outcomes.model && <ModelResult outcome={outcomes.model} />}
          {kind === 'experiment' && outcomes.experiment && <ExperimentResult experiment={outcomes.experiment} />}
          {setup.direction && <MixPicture kind={kind} setup={setup} languages={setup.direction} />}
          {setup.rows.length === 0 && <NoRows />}
        </>
      )}
    </div>
  );
  if (setup.rows.length === 0) return work;
  return (
    <div className="panes">
      <TrainForm kind={kind} model={model} setup={setup} />
      {work}
    </div>
  );
}

export function TrainScreen(): ReactElement {
  const m = useMessages();
  const { current, error } = useModels();
  const view = useTraining((state) => state.view);
  return (
    <div className="screen train-screen">
      <ScreenHeader title={m.shell.screens.train} lead={m.train.leads[view]}>
        <Segmented label={m.train.viewsLabel} options={m.train.views} value={view} onChange={showTrainView} />
      </ScreenHeader>
      {current ? (
        <View key={view} kind={view} model={current} />
      ) : (
        error === undefined && <Waiting>{m.common.openingModel}</Waiting>
      )}
    </div>
  );
}
