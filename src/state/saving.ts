import { create } from 'zustand';
import { writeChanges } from '../storage/documents.ts';
import { createSaveQueue, type SaveQueue, type SaveStatus } from '../storage/save-queue.ts';

export const useSaveStatus = create<SaveStatus>(() => ({ state: 'saved' }));

export const saveQueue: SaveQueue = createSaveQueue(writeChanges, (status) => useSaveStatus.setState(status, true));
