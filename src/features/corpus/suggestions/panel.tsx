import type { ReactElement } from 'react';
import { isActive } from '../../../state/background-job.ts';
import { useCorpora } from '../../../state/corpora.ts';
import { useCorpus } from '../../../state/corpus.ts';
import { type CurrentModel, useModels } from '../../../state/models.ts';
import {
  chooseLatest,
  chooseReference,
  dismissSourceError,
  findSuggestions,
  LATEST_ROWS,
  suggesting,
  useSuggestions,
} from '../../../state/suggestions.ts';
import { SelectField } from '../../../ui/fields.tsx';
import { JobProgress } from '../../../ui/job-progress.tsx';
import { useMessages } from '../../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../../ui/notice.tsx';
import { EmptyState, Waiting } from '../../../ui/placeholders.tsx';
import { SuggestionList } from './list.tsx';
import { RejectedTerms } from './rejected.tsx';
import './suggestions.css';

function Suggestions({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const words = m.discovery.suggestions;
  const job = suggesting.useJob();
  const state = useSuggestions();
  const corpusId = useCorpus((corpus) => corpus.corpusId);
  const others = useCorpora((project) => project.corpora).filter(({ id }) => id !== corpusId);
  const referenceId = others.find(({ id }) => id === state.referenceId)?.id;
  const found = state.found?.corpusId === corpusId && state.found.target === model.target ? state.found : undefined;
  const running = isActive(job);
  const bases = [
    { value: undefined, name: words.byModel },
    ...others.map(({ id, name = words.unnamedCorpus }) => ({ value: id, name: words.byCorpus(name) })),
  ];
  const size = useCorpus((corpus) => corpus.entries.length);
  const scopes = [undefined, ...LATEST_ROWS.filter((rows) => rows < size)];
  return (
    <>
      {job.phase === 'failed' && <ErrorNotice error={job.error} />}
      {state.sourceError !== undefined && (
        <ErrorNotice error={state.sourceError} onDismiss={dismissSourceError}>
          {words.sourceFailed}
        </ErrorNotice>
      )}
      {found?.partial && <Notice>{words.latestOnly(found.rowsRead)}</Notice>}
      <section className="panel suggestions" aria-label={words.title}>
        <div className="panel-header review-header">
          <h2>{words.title}</h2>
          <output className="hint">{found && !running && words.found(found.suggestions.length, found.rowsRead)}</output>
          <fieldset className="cluster push" disabled={running}>
            {others.length > 0 && (
              <SelectField label={words.basis} options={bases} value={referenceId} onChange={chooseReference} />
            )}
            {scopes.length > 1 && (
              <SelectField
                label={words.scope}
                options={scopes.map((value) => ({ value, name: words.rows(value) }))}
                value={scopes.includes(state.latest) ? state.latest : undefined}
                onChange={chooseLatest}
              />
            )}
            <button
              className={`button ${found ? '' : 'primary'}`}
              onClick={() => void findSuggestions(model, referenceId)}
            >
              {found ? words.findAgain : words.find}
            </button>
          </fieldset>
        </div>
        {running && (
          <JobProgress
            label={words.stages[job.progress?.stage ?? 'reading']}
            progress={job.progress}
            onCancel={suggesting.cancel}
          />
        )}
        {!running && !found && <EmptyState title={words.introTitle} body={words.introBody(model.target)} />}
        {!running && found?.suggestions.length === 0 && <EmptyState title={words.noneTitle} body={words.noneBody} />}
        {!running && found && found.suggestions.length > 0 && <SuggestionList found={found} modelId={model.id} />}
      </section>
      <RejectedTerms target={model.target} />
    </>
  );
}

export function SuggestionsPanel(): ReactElement {
  const m = useMessages();
  const { current: model, error } = useModels();
  const languages = useCorpus((corpus) => corpus.tally.languages);
  if (!model) return error === undefined ? <Waiting>{m.common.openingModel}</Waiting> : <ErrorNotice error={error} />;
  if (languages.has(model.target)) return <Suggestions model={model} />;
  const words = m.discovery.suggestions;
  return <EmptyState title={words.noRowsTitle} body={words.noRowsBody(model.target)} />;
}
