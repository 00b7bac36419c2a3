import { type ReactElement, useMemo } from 'react';
import type { Language } from '../../core/rows/row.ts';
import { addRow, addRows, type Entry, undo, useCorpus } from '../../state/corpus.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { hrefOf } from '../../state/route.ts';
import { SAMPLE_ROWS } from '../../state/samples.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import './corpus.css';
import { DropArea, ExportButton, ImportButton, ImportReports } from './files.tsx';
import { RowEditor } from './row-editor.tsx';
import { RowList } from './row-list.tsx';

/** The model's sources, then other languages that the rows hold, and the target last. */
function orderLanguages(entries: readonly Entry[], model?: CurrentModel): Language[] {
  const languages = new Set(model?.sources);
  for (const { row } of entries) for (const language in row.texts) languages.add(language);
  if (!model) return [...languages];
  languages.delete(model.target);
  return [...languages, model.target];
}

function EmptyCorpus(): ReactElement {
  const m = useMessages();
  return (
    <EmptyState title={m.corpus.emptyTitle} body={m.corpus.emptyBody}>
      <div className="cluster">
        <button className="button primary" onClick={() => addRow()}>
          {m.corpus.addRow}
        </button>
        <ImportButton />
        <button className="button" onClick={() => addRows(SAMPLE_ROWS)}>
          {m.corpus.addSamples}
        </button>
      </div>
      <p className="hint">{m.corpus.samplesNote}</p>
    </EmptyState>
  );
}

export function CorpusScreen(): ReactElement {
  const m = useMessages();
  const { entries, selectedKey, done } = useCorpus();
  const { current: model, error } = useModels();
  const languages = useMemo(() => orderLanguages(entries, model), [entries, model]);
  const marked = entries.filter(({ row }) => row.terms.length > 0).length;
  const selected = entries.findIndex((entry) => entry.key === selectedKey);
  const hasRows = entries.length > 0;
  return (
    <DropArea className="screen corpus">
      <ScreenHeader title={m.shell.screens.corpus} lead={hasRows ? m.corpus.size(entries.length, marked) : undefined}>
        {done.length > 0 && (
          <button className="button" onClick={undo}>
            {m.corpus.undo}
          </button>
        )}
        {hasRows && (
          <>
            <button className="button" onClick={() => addRow()}>
              <Icon name="plus" />
              {m.corpus.addRow}
            </button>
            <ImportButton />
            <ExportButton />
            <a className={`button ${marked > 0 ? 'primary' : ''}`} href={hrefOf('teach')}>
              {m.corpus.teach}
            </a>
          </>
        )}
      </ScreenHeader>
      <ImportReports />
      {hasRows ? (
        <div className="corpus-panes">
          <RowList entries={entries} selectedKey={selectedKey} languages={languages} />
          {/* If the model cannot be opened, her rows can still be edited. */}
          {!model && error === undefined ? (
            <Waiting>{m.common.openingModel}</Waiting>
          ) : (
            selected >= 0 && (
              <RowEditor
                key={selectedKey}
                entry={entries[selected]}
                position={selected + 1}
                languages={languages}
                model={model}
              />
            )
          )}
        </div>
      ) : (
        <EmptyCorpus />
      )}
    </DropArea>
  );
}
