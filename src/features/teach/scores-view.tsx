import { type ReactElement, useState } from 'react';
import { percent, type TermMeasures } from '../../core/terms/measures.ts';
import { isActive } from '../../state/background-job.ts';
import { evaluation, type Scored, startEvaluation, useScored } from '../../state/evaluation.ts';
import { type CurrentModel, findVersion } from '../../state/models.ts';
import { usableRows, useTestFiles } from '../../state/test-files.ts';
import { SelectField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { EmptyState } from '../../ui/placeholders.tsx';
import { KeyFigures } from '../../ui/figures.tsx';
import { ScoreTable } from './figures.tsx';
import { Part } from '../../ui/part.tsx';
import { JobStatus } from './progress.tsx';
import { TestFileField } from './test-file-field.tsx';
import { useVersionNames } from './version-names.ts';

function ScoresResult({ scored }: { readonly scored: Scored }): ReactElement {
  const { scores: t, report } = useMessages().teach;
  const { nameOf } = useVersionNames();
  const { scores, terms, modelId, baselineId, file } = scored;
  const figures = (Object.keys(t.measures) as (keyof TermMeasures)[]).flatMap((measure) => {
    const share = terms?.[measure];
    return share?.of
      ? [{ name: t.measures[measure], value: t.percent(percent(share)), detail: report.share(share) }]
      : [];
  });
  return (
    <Part title={t.title} hint={t.on(file, scores.sentences)}>
      {figures.length > 0 && <KeyFigures figures={figures} />}
      <ScoreTable scores={scores} name={nameOf(modelId)} baselineName={baselineId && nameOf(baselineId)} />
    </Part>
  );
}

function ScoresForm({ model }: { readonly model: CurrentModel }): ReactElement {
  const { scores: t } = useMessages().teach;
  const running = evaluation.useJob(isActive);
  const file = useTestFiles((files) => files.own);
  const others = useVersionNames().models.filter(({ value }) => value !== model.id);
  const [wanted, setWanted] = useState(findVersion(model.id)?.parentId);
  const baselineId = others.find(({ value }) => value === wanted)?.value;
  return (
    <fieldset className="panel side-form" disabled={running}>
      <div className="panel-header">
        <h2>{t.settings}</h2>
      </div>
      <TestFileField use="own" model={model} />
      <div className="stack padded">
        <SelectField<string | undefined>
          label={t.baseline}
          options={[{ value: undefined, name: t.noBaseline }, ...others]}
          value={baselineId}
          onChange={setWanted}
        />
        <button
          className="button primary"
          disabled={!usableRows('own', file, model)}
          onClick={() => void startEvaluation(model, file!, baselineId)}
        >
          {t.start}
        </button>
      </div>
    </fieldset>
  );
}

export function ScoresView({ model }: { readonly model: CurrentModel }): ReactElement {
  const { scores: t } = useMessages().teach;
  const running = evaluation.useJob(isActive);
  const { scored } = useScored();
  return (
    <div className="panes">
      <ScoresForm key={model.id} model={model} />
      <div className="stack">
        <JobStatus job={evaluation} texts={t} />
        {scored ? <ScoresResult scored={scored} /> : !running && <EmptyState title={t.idleTitle} body={t.idleBody} />}
      </div>
    </div>
  );
}
