/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a <select> can neither be virtualised nor show marks */
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type ReactElement,
  useDeferredValue,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Language, Row } from '../../core/rows/row.ts';
import { spansOf } from '../../core/rows/spans.ts';
import { deleteRows, type Entry, selectRow } from '../../state/corpus.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { MarkedText } from '../../ui/sentence.tsx';

interface RowListProps {
  readonly entries: readonly Entry[];
  readonly selectedKey?: string;
  readonly languages: readonly Language[];
}

const fold = (text: string) => text.normalize('NFKC').toLowerCase();

/** Indexes of the rows that hold the query, whatever its case or width. */
function search(entries: readonly Entry[], query: string): number[] {
  const needle = fold(query.trim());
  const holds = (row: Row) => Object.values(row.texts).some((text) => fold(text).includes(needle));
  return [...entries.keys()].filter((index) => !needle || holds(entries[index].row));
}

function RowTexts({ row, languages }: { readonly row: Row; readonly languages: readonly Language[] }): ReactElement {
  const m = useMessages();
  const present = languages.filter((language) => row.texts[language]);
  return (
    <div>
      {present.map((language) => (
        <p key={language} className="truncate">
          <span className="language-code">{language}</span>
          <MarkedText language={language} text={row.texts[language]} spans={spansOf(row, language)} />
        </p>
      ))}
      {present.length === 0 && <p className="muted">{m.corpus.emptyRow}</p>}
    </div>
  );
}

export function RowList({ entries, selectedKey, languages }: RowListProps): ReactElement {
  const m = useMessages();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed);
  const shown = useMemo(() => search(entries, query), [entries, query]);
  const selected = shown.findIndex((index) => entries[index].key === selectedKey);

  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const list = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 60,
    overscan: 6,
  });
  const items = list.getVirtualItems();
  useEffect(() => {
    if (selected >= 0) list.scrollToIndex(selected);
  }, [list, selected]);

  function onKeyDown(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowUp: selected - 1,
      ArrowDown: selected + 1,
      PageUp: selected - 10,
      PageDown: selected + 10,
      Home: 0,
      End: Infinity,
    };
    if (event.key === 'Delete' && selected >= 0) deleteRows([entries[shown[selected]].key]);
    if (!(event.key in moves)) return;
    event.preventDefault();
    selectRow(entries[shown[Math.max(0, Math.min(moves[event.key], shown.length - 1))]].key);
  }

  return (
    <section className="panel row-list">
      <div className="panel-header">
        <input
          className="input"
          type="search"
          aria-label={m.corpus.search}
          placeholder={m.corpus.search}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <output className="hint">{query.trim() && m.corpus.matches(shown.length)}</output>
      </div>
      {shown.length === 0 && <p className="muted padded">{m.corpus.noMatch}</p>}
      <div
        ref={scroller}
        hidden={shown.length === 0}
        role="listbox"
        tabIndex={0}
        aria-label={m.corpus.rows}
        aria-activedescendant={items.some((item) => item.index === selected) ? `${id}-${selected}` : undefined}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: list.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const { key, row } = entries[shown[index]];
            return (
              // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list has the focus and the keys
              <div
                key={key}
                ref={list.measureElement}
                data-index={index}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === selected}
                aria-posinset={index + 1}
                aria-setsize={shown.length}
                style={{ top: start }}
                onClick={() => selectRow(key)}
              >
                <span className="hint">{m.number(shown[index] + 1)}</span>
                <RowTexts row={row} languages={languages} />
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
}
