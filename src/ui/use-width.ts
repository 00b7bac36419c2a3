import { type RefCallback, useCallback, useState } from 'react';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The content size of the element that is given the ref, 0 until it is measured. */
export function useSize(): [ref: RefCallback<Element>, size: Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: Element) => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

export function useWidth(): [ref: RefCallback<Element>, width: number] {
  const [ref, { width }] = useSize();
  return [ref, width];
}
