/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a <select> can neither be virtualised nor show marks */
import { type CSSProperties, type KeyboardEvent, memo, type ReactElement, useId } from 'react';
import { findEntry, placeOf } from '../../core/corpus/entries.ts';
import type { Language } from '../../core/rows/row.ts';
import { type Entry, selectRow, useCorpus } from '../../state/corpus.ts';
import { deleteSelected, moveSelection, showRows, useCorpusView } from '../../state/corpus-view.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { Excerpt } from './excerpt.tsx';
import { ROW_HEIGHT, useWindow } from './use-window.ts';

const MOST_COLUMNS = 5;

const MOVES: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

interface CellsProps {
  readonly entry: Entry;
  /** Joined by spaces, so that an unchanged row need not be drawn again at each keystroke. */
  readonly columns: string;
}

const Cells = memo(function Cells({ entry: { row }, columns }: CellsProps): ReactElement | ReactElement[] {
  const m = useMessages();
  if (Object.keys(row.texts).length === 0) return <p className="muted">{m.corpus.emptyRow}</p>;
  return columns.split(' ').map((language) => <Excerpt key={language} row={row} language={language} />);
});

/** Each column's language and how many of the rows have it. */
function Headings({ columns }: { readonly columns: readonly Language[] }): ReactElement {
  const m = useMessages();
  const { entries, tally } = useCorpus();
  return (
    <div className="row-headings hint">
      <span />
      {columns.map((language) => (
        <p key={language} className="truncate">
          <strong>{m.language(language)}</strong>{' '}
          {m.corpus.coverage(tally.languages.get(language) ?? 0, entries.length)}
        </p>
      ))}
    </div>
  );
}

/** `languages` has the target last. */
export function RowTable({ languages }: { readonly languages: readonly Language[] }): ReactElement {
  const m = useMessages();
  const id = useId();
  const { entries, tally, selectedKey = '' } = useCorpus();
  const { found, searching } = useCorpusView();
  const shown = found ?? entries;
  const place = placeOf(shown, selectedKey);
  const selected = shown[place]?.key === selectedKey ? place : -1;
  const { scroller, onScroll, height, rows } = useWindow(shown.length, selected);
  const present = languages.slice(0, -1).filter((language) => tally.languages.has(language));
  const columns = [...present.slice(0, MOST_COLUMNS - 1), ...languages.slice(-1)];
  const sizes = {
    '--columns': columns.length,
    '--digits': m.number(entries.length).length,
    '--row': `${ROW_HEIGHT}px`,
  };

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Delete' && selected >= 0) deleteSelected();
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    moveSelection(MOVES[event.key]);
  }

  return (
    <div className="row-table" style={sizes as CSSProperties}>
      <Headings columns={columns} />
      {shown.length === 0 && !searching && (
        <div className="stack no-rows">
          <p className="muted">{m.corpus.noMatch}</p>
          <button className="button" onClick={() => showRows()}>
            {m.corpus.showAll}
          </button>
        </div>
      )}
      <div
        ref={scroller}
        hidden={shown.length === 0}
        role="listbox"
        tabIndex={0}
        aria-label={m.corpus.rows}
        aria-activedescendant={rows.some(({ index }) => index === selected) ? `${id}-${selected}` : undefined}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <div style={{ height }}>
          {rows.map(({ index, top }) => {
            const entry = findEntry(entries, shown[index].key);
            return (
              entry && (
                // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list has the focus and the keys
                <div
                  key={entry.key}
                  id={`${id}-${index}`}
                  role="option"
                  aria-selected={index === selected}
                  aria-posinset={index + 1}
                  aria-setsize={shown.length}
                  style={{ top }}
                  onClick={() => selectRow(entry.key)}
                >
                  <span className="hint">{m.number(placeOf(entries, entry.key) + 1)}</span>
                  <Cells entry={entry} columns={columns.join(' ')} />
                </div>
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}
