import type { FileJobs } from '../jobs/files.ts';
import type { Workbench } from '../jobs/workbench/workbench.ts';
import { type Bridge, createBridge } from './bridge.ts';

export function connectEngine(onStart: () => void): Bridge<Workbench> {
  return createBridge<Workbench>({
    label: 'The translation engine',
    start: () => new Worker(new URL('../../workers/engine.ts', import.meta.url), { type: 'module' }),
    onStart,
  });
}

export function connectFiles(): Bridge<FileJobs> {
  return createBridge<FileJobs>({
    label: 'The file reader',
    start: () => new Worker(new URL('../../workers/files.ts', import.meta.url), { type: 'module' }),
  });
}
