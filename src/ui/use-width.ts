import { type RefCallback, useCallback, useState } from 'react';

/** The content width of the element that is given the ref, 0 until it is measured. */
export function useWidth(): [ref: RefCallback<Element>, width: number] {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: Element) => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
