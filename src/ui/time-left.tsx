import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { CountProgress } from '../core/contract.ts';
import { useMessages } from './messages/context.ts';

export type TimedProgress = Partial<CountProgress> & { readonly secondsLeft?: number };

/** A shorter stretch says too little about the pace. */
const SHORTEST_MS = 1000;

/** From the pace since the count was first seen, or last began again. */
function useEstimate(done = 0, total = 0): number | undefined {
  const start = useRef<{ done: number; total: number; time: number }>(undefined);
  const [estimate, setEstimate] = useState<number>();
  useEffect(() => {
    const time = performance.now();
    if (start.current?.total !== total || done < start.current.done) start.current = { done, total, time };
    const [gained, elapsed] = [done - start.current.done, time - start.current.time];
    const known = gained > 0 && elapsed >= SHORTEST_MS && done < total;
    setEstimate(known ? ((elapsed / 1000) * (total - done)) / gained : undefined);
  }, [done, total]);
  return estimate;
}

/** The job's own estimate if it makes one. */
export function TimeLeft({ progress }: { readonly progress?: TimedProgress }): ReactElement | null {
  const m = useMessages();
  const estimate = useEstimate(progress?.done, progress?.total);
  const seconds = progress?.secondsLeft ?? estimate;
  return seconds === undefined ? null : <span className="time-left">{m.common.timeLeft(seconds)}</span>;
}
