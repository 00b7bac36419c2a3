import { lazy, type ReactElement, Suspense, useLayoutEffect, useRef, useState } from 'react';
import { findEntry } from '../../core/corpus/entries.ts';
import { glossaryOf } from '../../core/corpus/glossary.ts';
import { isTwin } from '../../core/corpus/replay.ts';
import type { Language, Span } from '../../core/rows/row.ts';
import { spansOf } from '../../core/rows/spans.ts';
import { openInAttention } from '../../state/attention.ts';
import { type Entry, updateRow, useCorpus } from '../../state/corpus.ts';
import { deleteSelected, moveSelection } from '../../state/corpus-view.ts';
import type { CurrentModel } from '../../state/models.ts';
import type { TextEdit } from '../../ui/editor/text-edit.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Waiting } from '../../ui/placeholders.tsx';
import './editor.css';
import { useMarkEverywhere } from './mark-everywhere.ts';
import { editRow, markAt, markSpan } from './marking.ts';
import { Marks, ProposalBar } from './marks.tsx';
import { MaskView } from './mask-view.tsx';
import { keysOf, useShortcuts } from './shortcuts.ts';
import { useProposal } from './use-proposal.ts';

const SpanEditor = lazy(async () => ({ default: (await import('../../ui/editor/span-editor.tsx')).SpanEditor }));

interface RowEditorProps {
  readonly entry: Entry;
  readonly position: number;
  /** The corpus's, with the target last. */
  readonly languages: readonly Language[];
  readonly model?: CurrentModel;
}

/** The languages that the open row has had, so that a box does not vanish when its text is deleted. */
function useOwnLanguages({ key, row }: Entry): readonly Language[] {
  const [kept, keep] = useState({ key, languages: Object.keys(row.texts) });
  const languages = [...new Set([...(kept.key === key ? kept.languages : []), ...Object.keys(row.texts)])];
  if (kept.key !== key || languages.length > kept.languages.length) keep({ key, languages });
  return languages;
}

/** The caret or selection. */
interface Place {
  readonly key: string;
  readonly language: Language;
  readonly span: Span;
}

function selectionIn(key: string, place?: Place): Place | undefined {
  return place?.key === key && place.span[0] < place.span[1] ? place : undefined;
}

/** A model's sources always have a box. So do a corpus's other languages, unless it has very many. */
const MOST_EMPTY_BOXES = 4;

export function RowEditor({ entry, position, languages, model }: RowEditorProps): ReactElement {
  const m = useMessages();
  const { key, row } = entry;
  const target = languages.at(-1)!;
  const isRead = (language: Language) => !model || model.sources.includes(language);
  const offered = languages.filter((language) => languages.length <= MOST_EMPTY_BOXES || isRead(language));
  const sources = [...new Set([...offered, ...useOwnLanguages(entry)])].filter((language) => language !== target);
  const fields = [...sources, target];

  const [shownPlace, showPlace] = useState<Place>();
  // A quick second Enter comes before React has rendered what the first did to the selection.
  const place = useRef<Place>(undefined);
  const selected = selectionIn(key, shownPlace)?.language;
  const [focus, setFocus] = useState<{ language: Language }>();
  const proposing = useProposal(entry, model);
  const everywhere = useMarkEverywhere(target);

  // A row that was just added opens where typing goes on, but moving through the table must not lose the focus.
  const firstLanguage = fields[0];
  useLayoutEffect(() => {
    const { texts } = findEntry(useCorpus.getState().entries, key)!.row;
    if (document.activeElement?.closest('.row-table, .row-search, [role=dialog]') || texts[target]) return;
    // oxlint-disable-next-line react/set-state-in-effect -- it depends on where the focus is
    setFocus({ language: Object.keys(texts).length > 0 ? target : firstLanguage });
  }, [key, target, firstLanguage]);

  function mark(): void {
    const selection = selectionIn(key, place.current);
    if (!selection) return;
    updateRow(key, (latest) => markSpan(latest, selection.language, selection.span));
    setFocus({ language: selection.language });
  }

  function markEverywhere(): void {
    mark();
    const latest = findEntry(useCorpus.getState().entries, key)!.row;
    const chosen = markAt(latest, target, place.current?.key === key ? place.current : undefined);
    if (chosen) everywhere.mark(glossaryOf([{ ...latest, terms: [chosen] }]));
  }

  function move(steps: number, from: Element): void {
    moveSelection(steps);
    if (from.closest('.span-editor')) setFocus({ language: target });
  }

  useShortcuts({
    mark(from) {
      if (from.closest('.row-table [role=listbox]')) return setFocus({ language: target });
      if (!from.closest('.span-editor')) return false;
      return selectionIn(key, place.current) ? mark() : move(1, from);
    },
    // Without a proposal it does nothing, where Monaco would break the line.
    accept: () => proposing.offer?.accept(),
    reject: () => (proposing.offer ? proposing.offer.reject() : false),
    everywhere: markEverywhere,
    next: (from) => move(1, from),
    previous: (from) => move(-1, from),
  });

  function field(language: Language): ReactElement {
    const action = language === target ? m.corpus.markTarget : m.corpus.markSource;
    const edit = (edits: readonly TextEdit[]) =>
      updateRow(key, (latest) => edits.reduce((each, next) => editRow(each, language, next, target), latest), language);
    return (
      <div key={language} className="language-field">
        <div className="cluster">
          <h3>{m.language(language)}</h3>
          <span className="hint">
            {m.corpus.role[language === target ? 'target' : isRead(language) ? 'source' : 'other']}
          </span>
          <button
            className="button small push"
            aria-label={m.corpus.markIn(action, language)}
            title={m.corpus.markKey}
            disabled={selected !== language}
            onClick={mark}
          >
            {action}
          </button>
        </div>
        <div className="editor-frame">
          <SpanEditor
            label={m.corpus.editorLabel(language)}
            language={language}
            subject={key}
            text={row.texts[language] ?? ''}
            spans={spansOf(row, language)}
            proposed={proposing.offer?.sources[language]}
            focusRequest={focus?.language === language ? focus : undefined}
            onEdit={edit}
            onSelect={(span) => showPlace((place.current = { key, language, span }))}
          />
        </div>
      </div>
    );
  }

  return (
    <section className="panel row-editor" aria-label={m.corpus.row(position)}>
      <div className="panel-header">
        <h2>{m.corpus.row(position)}</h2>
        {typeof row.meta?.['origin'] === 'string' && <span className="hint">{row.meta['origin']}</span>}
        {isTwin(key) && <span className="hint">{m.corpus.twin}</span>}
        <output className="hint push">{everywhere.status}</output>
        <button
          className="button small"
          title={keysOf('everywhere')}
          disabled={!markAt(row, target) && selected !== target}
          onClick={markEverywhere}
        >
          {m.corpus.markEverywhere}
        </button>
        <button className="button small" onClick={() => openInAttention(row.texts, row.terms)}>
          {m.translate.openAttention}
        </button>
        <button className="button small quiet" onClick={deleteSelected}>
          <Icon name="trash" />
          {m.corpus.deleteRow}
        </button>
      </div>
      <div className="padded">
        <Suspense fallback={<Waiting>{m.common.loading}</Waiting>}>
          <div className="language-fields">
            {sources.length > 0 && <div className="stack">{sources.map(field)}</div>}
            <div className="stack">
              {field(target)}
              <div className="cluster marks">
                <Marks entry={entry} languages={fields} />
                <ProposalBar entry={entry} languages={fields} proposing={proposing} />
              </div>
            </div>
          </div>
        </Suspense>
      </div>
      {model && <MaskView entry={entry} model={model} />}
    </section>
  );
}
