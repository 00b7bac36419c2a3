// Lists of terms run to hundreds, so they are searched, and drawn a page at a time.
import { type ReactElement, useState } from 'react';
import type { Term } from '../../core/terms/term.ts';
import { fold } from '../../core/terms/writing.ts';
import { useMessages } from '../../ui/messages/context.ts';

/** Shorter lists get no search box. */
const SEARCHED_FROM = 8;

export function usePages<Item>(items: readonly Item[], size: number): { shown: Item[]; more?: ReactElement } {
  const m = useMessages();
  const [limit, setLimit] = useState(size);
  const more = (
    <button type="button" className="button small quiet show-more" onClick={() => setLimit(2 * limit)}>
      {m.teach.showMore(items.length - limit)}
    </button>
  );
  return { shown: items.slice(0, limit), more: items.length > limit ? more : undefined };
}

/** Searches sources and targets, whatever their case or width. */
export function useTermSearch<Item extends { readonly term: Term }>(
  items: readonly Item[],
): { found: Item[]; box?: ReactElement; nothing?: ReactElement } {
  const m = useMessages();
  const [typed, setTyped] = useState('');
  const needle = fold(typed).trim();
  const holds = ({ term }: Item): boolean =>
    [term.target, ...term.sources.map((source) => source.text)].some((text) => fold(text).includes(needle));
  const found = items.filter((item) => !needle || holds(item));
  const box = (
    <input
      className="input term-search"
      type="search"
      aria-label={m.teach.search}
      placeholder={m.teach.search}
      spellCheck={false}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
  return {
    found,
    box: typed || items.length >= SEARCHED_FROM ? box : undefined,
    nothing: needle && found.length === 0 ? <p className="padded muted">{m.teach.noMatch}</p> : undefined,
  };
}
