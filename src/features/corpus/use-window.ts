// Which rows of a long list are in view. Browsers cap an element's height below what a million rows need, and
// virtualising libraries keep an item for each row, so here rows have one height and the scroll bar is scaled.
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

export const ROW_HEIGHT = 36;
/** Firefox's limit is 17 million pixels, and positions lose precision before that. */
const MOST_PIXELS = 8_000_000;
const SPARE_ROWS = 8;

interface ListWindow {
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly onScroll: () => void;
  /** Of the element that holds the rows. */
  readonly height: number;
  readonly rows: readonly { readonly index: number; readonly top: number }[];
}

function scaleOf(count: number, viewHeight: number): number {
  return count * ROW_HEIGHT > MOST_PIXELS ? (count * ROW_HEIGHT - viewHeight) / (MOST_PIXELS - viewHeight) : 1;
}

/** The row at `current`, if that is not -1, is brought into view whenever it or `count` changes. */
export function useWindow(count: number, current: number): ListWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ scrollTop, clientHeight }, setView] = useState({ scrollTop: 0, clientHeight: 0 });
  const onScroll = () =>
    setView({ scrollTop: scroller.current!.scrollTop, clientHeight: scroller.current!.clientHeight });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => scroller.current && onScroll());
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const element = scroller.current!;
    if (current >= 0) {
      const scale = scaleOf(count, element.clientHeight);
      const least = Math.ceil(((current + 1) * ROW_HEIGHT - element.clientHeight) / scale);
      element.scrollTop = Math.min(Math.max(element.scrollTop, least), Math.floor((current * ROW_HEIGHT) / scale));
    }
    onScroll();
  }, [count, current]);

  const offset = scrollTop * scaleOf(count, clientHeight);
  const first = Math.max(0, Math.floor(offset / ROW_HEIGHT) - SPARE_ROWS);
  const end = Math.min(count, Math.ceil((offset + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
  const rows = Array.from({ length: end - first }, (_, place) => ({
    index: first + place,
    top: Math.round(scrollTop - offset + (first + place) * ROW_HEIGHT),
  }));
  return { scroller, onScroll, height: Math.min(count * ROW_HEIGHT, MOST_PIXELS), rows };
}
