import { type ReactElement, useState } from 'react';
import { tablesAsCsv, tablesAsMarkdown } from '../../core/tables.ts';
import { experimentTables } from '../../core/terms/experiment-tables.ts';
import { isActive } from '../../state/background-job.ts';
import type { CurrentModel } from '../../state/models.ts';
import { hrefOf } from '../../state/route.ts';
import {
  EXPERIMENT_FILES,
  type ExperimentOutcome,
  startExperiment,
  termExperiment,
  useExperimentOutcome,
} from '../../state/term-experiment.ts';
import { Segmented } from '../../ui/choices.tsx';
import { download } from '../../ui/download.ts';
import { SelectField } from '../../ui/fields.tsx';
import { MenuButton } from '../../ui/menu-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { EmptyState } from '../../ui/placeholders.tsx';
import { ExperimentPlot } from './experiment-plot.tsx';
import { NumberTable } from '../../ui/figures.tsx';
import { useCorpusTerms } from './listed-terms.ts';
import { Part } from '../../ui/part.tsx';
import { JobStatus } from './progress.tsx';
import { TestFileField } from './test-file-field.tsx';
import { useVersionNames } from './version-names.ts';

const WRITERS = { md: tablesAsMarkdown, csv: tablesAsCsv };

function Results({ outcome }: { readonly outcome: ExperimentOutcome }): ReactElement {
  const m = useMessages();
  const t = m.teach.experiment;
  const { nameOf } = useVersionNames();
  const { results, total, modelId, generalFile } = outcome;
  const tables = experimentTables(results).filter(({ header }) => header.length > 1);
  const counts = [...new Set(results.map((result) => result.examples))].filter((count) => count > 0);
  const [picked, setPicked] = useState<string>();
  const plotted = counts.find((count) => String(count) === picked) ?? counts[0];
  const tools = (
    <>
      {counts.length > 1 && (
        <Segmented
          label={t.plotted}
          options={Object.fromEntries(counts.map((count) => [String(count), t.exampleCount(count)]))}
          value={String(plotted)}
          onChange={setPicked}
        />
      )}
      {tables.length > 0 && (
        <MenuButton
          label={t.export}
          items={t.formats}
          onAction={(format) => download(new Blob([WRITERS[format](tables)]), `term-experiment.${format}`)}
        />
      )}
    </>
  );
  return (
    <>
      <Part title={t.results} hint={`${nameOf(modelId)} · ${t.progress(results.length, total)}`} tools={tools}>
        <div className="stack padded">
          <ExperimentPlot results={results.filter(({ examples }) => examples === 0 || examples === plotted)} />
          <p className="hint">{generalFile ? t.generalFile(generalFile) : t.ownReferences}</p>
        </div>
      </Part>
      {tables.map(({ title, header, rows }) => (
        <Part key={title} title={m.phrase(title)}>
          <NumberTable label={m.phrase(title)} header={header.map(m.phrase)}>
            {rows.map(([system, ...cells]) => (
              <tr key={system}>
                <th scope="row">{system}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </NumberTable>
        </Part>
      ))}
    </>
  );
}

export function ExperimentView({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const t = m.teach.experiment;
  const running = termExperiment.useJob(isActive);
  const { outcome } = useExperimentOutcome();
  const { rows, terms } = useCorpusTerms(model);
  const [examples, setExamples] = useState<number>();
  return (
    <div className="panes">
      <fieldset className="panel side-form" disabled={running}>
        <div className="panel-header">
          <h2>{t.title}</h2>
        </div>
        <div className="stack padded">
          <p>{t.body}</p>
          <SelectField
            label={t.examples}
            options={[undefined, 1, 2, 3].map((value) => ({ value, name: value ? m.number(value) : t.allExamples }))}
            value={examples}
            onChange={setExamples}
          />
          <button
            className="button primary"
            disabled={terms.length === 0}
            onClick={() => void startExperiment(model, rows, examples ? [examples] : undefined)}
          >
            {t.start}
          </button>
          <p className="hint">
            {terms.length > 0 ? t.uses(terms.length) : t.noTerms} <a href={hrefOf('corpus')}>{m.teach.openCorpus}</a>
          </p>
        </div>
        {EXPERIMENT_FILES.map((role) => (
          <TestFileField key={role} use={role} model={model} />
        ))}
      </fieldset>
      <div className="stack">
        <JobStatus job={termExperiment} texts={t} />
        {outcome ? <Results outcome={outcome} /> : !running && <EmptyState title={t.idleTitle} body={t.idleBody} />}
      </div>
    </div>
  );
}
