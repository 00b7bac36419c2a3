import { type ComponentType, lazy, type ReactElement, Suspense, useEffect } from 'react';
import type { Tally } from '../../core/corpus/tally.ts';
import type { Language } from '../../core/rows/row.ts';
import { dismissConflict, useCorpora } from '../../state/corpora.ts';
import { redo, undo, useCorpus } from '../../state/corpus.ts';
import { useImport } from '../../state/corpus-files.ts';
import { type CorpusView, followCorpus, setView, useCorpusView } from '../../state/corpus-view.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { hrefOf } from '../../state/route.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Notice } from '../../ui/notice.tsx';
import { Waiting } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import './corpus.css';
import { CorpusPicker } from './corpus-picker.tsx';
import { DropArea, ExportButton, ImportButtons } from './files.tsx';
import './import.css';
import { ImportDialog } from './import-dialog.tsx';
import { ImportReport } from './import-report.tsx';
import { RowsView } from './rows-view.tsx';
import { keysOf, useShortcuts } from './shortcuts.ts';
import { TermsView } from './terms-view.tsx';

const VIEWS: Record<CorpusView, ComponentType<{ readonly languages: readonly Language[] }>> = {
  rows: RowsView,
  terms: TermsView,
  articles: lazy(async () => ({ default: (await import('./articles/panel.tsx')).ArticlesPanel })),
  suggestions: lazy(async () => ({ default: (await import('./suggestions/panel.tsx')).SuggestionsPanel })),
};

/** The model's sources, then other languages that the rows hold, and the target last. */
function orderLanguages(tally: Tally, model?: CurrentModel): Language[] {
  const languages = [...new Set([...(model?.sources ?? []), ...tally.languages.keys()])];
  return model ? [...languages.filter((language) => language !== model.target), model.target] : languages;
}

function Actions(): ReactElement {
  const m = useMessages();
  const { entries, tally, done, undone } = useCorpus();
  const view = useCorpusView((state) => state.view);
  useShortcuts({ undo, redo });
  return (
    <>
      <button
        className="button quiet"
        aria-label={m.corpus.undo}
        title={`${m.corpus.undo} (${keysOf('undo')})`}
        disabled={done.length === 0}
        onClick={undo}
      >
        <Icon name="undo" />{' '}
      </button>
      <button
        className="button quiet"
        aria-label={m.corpus.redo}
        title={`${m.corpus.redo} (${keysOf('redo')})`}
        disabled={undone.length === 0}
        onClick={redo}
      >
        <Icon name="redo" />{' '}
      </button>
      <Segmented label={m.corpus.view} options={m.corpus.views} value={view} onChange={setView} />
      <CorpusPicker />
      {entries.length > 0 && (
        <>
          <ImportButtons />
          <ExportButton />
          <a className={`button ${tally.marked > 0 ? 'primary' : ''}`} href={hrefOf('teach')}>
            {m.corpus.teach}
          </a>
        </>
      )}
    </>
  );
}

export function CorpusScreen(): ReactElement {
  const m = useMessages();
  const { corpusId, entries, tally } = useCorpus();
  const { opening, conflict } = useCorpora();
  const model = useModels((state) => state.current);
  const draft = useImport((state) => state.draft);
  const view = useCorpusView((state) => state.view);
  const View = VIEWS[view];
  useEffect(() => followCorpus(), []);
  const languages = orderLanguages(tally, model);
  const lead = entries.length > 0 ? m.corpus.size(entries.length, tally.marked) : undefined;
  return (
    <DropArea className="screen corpus">
      <ScreenHeader title={m.shell.screens.corpus} lead={lead}>
        <Actions />
      </ScreenHeader>
      {conflict && <Notice onDismiss={dismissConflict}>{m.corpus.conflict}</Notice>}
      {view === 'rows' && <ImportReport />}
      {opening ? (
        <Waiting>{m.corpus.opening}</Waiting>
      ) : (
        <Suspense fallback={<Waiting>{m.common.loading}</Waiting>}>
          <View key={corpusId} languages={languages} />
        </Suspense>
      )}
      {draft && <ImportDialog draft={draft} languages={languages} />}
    </DropArea>
  );
}
