import { useEffect, useEffectEvent, useRef, useState } from 'react';

export interface Query<Data> {
  /** The latest answer, which is to an earlier request while `pending`. */
  readonly data?: Data;
  readonly error?: unknown;
  readonly pending: boolean;
  readonly retry: () => void;
}

/** A request waits for as long as the last one took, so that a cheap one follows every key and a dear one does not. */
const TYPING_PAUSE_MS = { least: 20, most: 200 };

/**
 * Runs `load` once `request`, compared as JSON, has stopped changing. A request that is replaced is aborted, and its
 * answer dropped. The first one runs at once.
 */
export function useQuery<Request, Data>(
  request: Request,
  load: (request: Request, signal: AbortSignal) => Promise<Data>,
): Query<Data> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([request, attempt]);
  const [firstKey] = useState(key);
  const [answer, setAnswer] = useState<{ key?: string; data?: Data; error?: unknown }>({});
  const pause = useRef(TYPING_PAUSE_MS.most);

  const run = useEffectEvent(async (signal: AbortSignal) => {
    const start = performance.now();
    const outcome = await load(request, signal).then(
      (data) => ({ data }),
      (error: unknown) => ({ error }),
    );
    pause.current = Math.min(TYPING_PAUSE_MS.most, Math.max(TYPING_PAUSE_MS.least, performance.now() - start));
    if (!signal.aborted) setAnswer({ key, ...outcome });
  });

  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(() => void run(controller.signal), key === firstKey ? 0 : pause.current);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, firstKey]);

  const pending = answer.key !== key;
  return {
    data: answer.data,
    error: pending ? undefined : answer.error,
    pending,
    retry: () => setAttempt(attempt + 1),
  };
}
