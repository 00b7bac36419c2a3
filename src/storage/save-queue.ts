// Gathers changes for a moment and writes them together. A change stays queued until a write of it has succeeded.
import { type Change, subjectOf } from './documents.ts';

export type SaveStatus = { readonly state: 'saved' | 'saving' } | { readonly state: 'failed'; readonly error: unknown };

export interface SaveQueue {
  add(changes: readonly Change[]): void;
  /** Starts writing at once, without waiting for an earlier write: `write` must apply its calls in order. */
  flush(): Promise<void>;
  /** Resolves once no write is under way, to the changes that could not be written. */
  settle(): Promise<Change[]>;
  /** Gives up on changes that could not be written. */
  drop(unwanted: (change: Change) => boolean): void;
}

const DELAY_MS = 300;

export function createSaveQueue(
  write: (changes: readonly Change[]) => Promise<void>,
  onStatus: (status: SaveStatus) => void,
): SaveQueue {
  const unsaved = new Map<unknown, Change>();
  const beingWritten = new Set<Change>();
  const writes = new Set<Promise<void>>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failed = false;

  function reportIfSaved(): void {
    if (unsaved.size > 0) return;
    failed = false;
    onStatus({ state: 'saved' });
  }

  async function writeWaiting(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const batch = [...unsaved].filter(([, change]) => !beingWritten.has(change));
    if (batch.length === 0) return;
    for (const [, change] of batch) beingWritten.add(change);
    try {
      await write(batch.map(([, change]) => change));
      for (const [subject, change] of batch) if (unsaved.get(subject) === change) unsaved.delete(subject);
      reportIfSaved();
    } catch (error) {
      failed = true;
      onStatus({ state: 'failed', error });
    } finally {
      for (const [, change] of batch) beingWritten.delete(change);
    }
  }

  function flush(): Promise<void> {
    const writing = writeWaiting().finally(() => writes.delete(writing));
    writes.add(writing);
    return writing;
  }

  return {
    add(changes) {
      if (changes.length === 0) return;
      for (const change of changes) unsaved.set(subjectOf(change), change);
      if (!failed) onStatus({ state: 'saving' });
      // The timer is not restarted, so that steady typing cannot put off a save for ever.
      timer ??= setTimeout(() => void flush(), DELAY_MS);
    },
    flush,
    drop(unwanted) {
      for (const [subject, change] of unsaved) if (unwanted(change)) unsaved.delete(subject);
      reportIfSaved();
    },
    async settle() {
      do await Promise.all([flush(), ...writes]);
      while (writes.size > 0 || (unsaved.size > 0 && !failed));
      return [...unsaved.values()];
    },
  };
}
