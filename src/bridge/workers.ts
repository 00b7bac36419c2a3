import { DeviceError } from '../core/errors.ts';
import type { FileJobs } from '../jobs/files.ts';
import type { ProjectJobs } from '../jobs/project.ts';
import type { Workbench } from '../jobs/workbench/workbench.ts';
import { type Bridge, type BridgeOptions, createBridge } from './bridge.ts';

export function connectEngine(listeners: Pick<BridgeOptions, 'onStart' | 'onFailure'>): Bridge<Workbench> {
  return createBridge<Workbench>({
    label: 'The translation engine',
    start: () => new Worker(new URL('../../workers/engine.ts', import.meta.url), { type: 'module' }),
    Crash: DeviceError,
    ...listeners,
  });
}

export function connectFiles(): Bridge<FileJobs & ProjectJobs> {
  return createBridge<FileJobs & ProjectJobs>({
    label: 'The file reader',
    start: () => new Worker(new URL('../../workers/files.ts', import.meta.url), { type: 'module' }),
  });
}
