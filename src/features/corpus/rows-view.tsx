import { type ReactElement, useState } from 'react';
import { placeOf } from '../../core/corpus/entries.ts';
import type { Filter } from '../../core/corpus/filters.ts';
import type { Language } from '../../core/rows/row.ts';
import { addRow, addRows, deleteRows, useCorpus } from '../../state/corpus.ts';
import { setView, showRows, useCorpusView } from '../../state/corpus-view.ts';
import { useModels } from '../../state/models.ts';
import { SAMPLE_ROWS } from '../../state/samples.ts';
import { Icon } from '../../ui/icon.tsx';
import { MenuButton } from '../../ui/menu-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Prompt } from '../../ui/overlays.tsx';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { ImportButtons } from './files.tsx';
import { RowEditor } from './row-editor.tsx';
import { RowTable } from './row-table.tsx';
import { ShortcutSheet } from './shortcut-sheet.tsx';

function startRow(): void {
  showRows();
  addRow();
}

function EmptyCorpus(): ReactElement {
  const m = useMessages();
  return (
    <EmptyState title={m.corpus.emptyTitle} body={m.corpus.emptyBody}>
      <div className="cluster">
        <button className="button primary" onClick={startRow}>
          {m.corpus.addRow}
        </button>
        <ImportButtons />
        <button className="button" onClick={() => setView('articles')}>
          {m.corpus.alignArticles}
        </button>
        <button className="button" onClick={() => addRows(SAMPLE_ROWS)}>
          {m.corpus.addSamples}
        </button>
      </div>
      <p className="hint">{m.corpus.samplesNote}</p>
    </EmptyState>
  );
}

function Toolbar({ languages }: { readonly languages: readonly Language[] }): ReactElement {
  const m = useMessages();
  const { entries, tally } = useCorpus();
  const { query, filter, found, searching } = useCorpusView();
  const [asking, setAsking] = useState(false);
  const missing = languages.map((language) => [
    `missing:${language}`,
    m.corpus.missing(language, entries.length - (tally.languages.get(language) ?? 0)),
  ]);
  const filters: Record<Filter, string> = { ...m.corpus.filters, ...Object.fromEntries(missing) };
  return (
    <div className="panel-header">
      <div className="cluster row-search">
        <input
          className="input"
          type="search"
          aria-label={m.corpus.search}
          placeholder={m.corpus.search}
          value={query}
          onChange={({ target }) => showRows(target.value, filter)}
        />
        <MenuButton
          label={filters[filter] ?? m.corpus.filter}
          items={filters}
          onAction={(chosen) => showRows(query, chosen)}
        />
        <output className="hint" aria-busy={searching}>
          {found && (searching ? m.corpus.searching(found.length) : m.corpus.matches(found.length))}
        </output>
        {found && found.length > 0 && !searching && (
          <button className="button small quiet" onClick={() => setAsking(true)}>
            {m.corpus.deleteFound}
          </button>
        )}
      </div>
      <div className="cluster push">
        <ShortcutSheet />
        <button className="button" onClick={startRow}>
          <Icon name="plus" />
          {m.corpus.addRow}
        </button>
      </div>
      {asking && found && (
        <Prompt
          destructive
          title={m.corpus.deleteFoundTitle(found.length)}
          confirm={m.corpus.deleteFoundConfirm}
          onConfirm={() => deleteRows(found.map((entry) => entry.key))}
          onClose={() => setAsking(false)}
        >
          <p>{m.corpus.deleteFoundBody}</p>
        </Prompt>
      )}
    </div>
  );
}

/** `languages` has the target last. */
export function RowsView({ languages }: { readonly languages: readonly Language[] }): ReactElement {
  const m = useMessages();
  const { entries, selectedKey = '' } = useCorpus();
  const { current: model, error } = useModels();
  if (entries.length === 0) return <EmptyCorpus />;
  const selected = Math.min(placeOf(entries, selectedKey), entries.length - 1);
  return (
    <>
      <div className="panel">
        <Toolbar languages={languages} />
        <RowTable languages={languages} />
      </div>
      {/* If the model cannot be opened, her rows can still be edited. */}
      {!model && error === undefined ? (
        <Waiting>{m.common.openingModel}</Waiting>
      ) : (
        languages.length > 0 && (
          <RowEditor entry={entries[selected]} position={selected + 1} languages={languages} model={model} />
        )
      )}
    </>
  );
}
