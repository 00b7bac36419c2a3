import { create } from 'zustand';
import { writeChanges } from '../storage/documents.ts';
import { createSaveQueue, type SaveQueue, type SaveStatus } from '../storage/save-queue.ts';

export const useSaveStatus = create<SaveStatus>(() => ({ state: 'saved' }));

export const saveQueue: SaveQueue = createSaveQueue(writeChanges, (status) => useSaveStatus.setState(status, true));

/** For an action that reads what is stored. Rejects with the reason if something cannot be saved. */
export async function saveEverything(): Promise<void> {
  await saveQueue.settle();
  const status = useSaveStatus.getState();
  if (status.state === 'failed') throw status.error;
}
