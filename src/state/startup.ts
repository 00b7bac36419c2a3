import { UserError } from '../core/errors.ts';
import { sweepFiles } from '../storage/versions.ts';
import { loadCorpus } from './corpora.ts';
import { openChosenModel, refreshVersions } from './models.ts';
import { attempt } from './problem.ts';
import { saveQueue, useSaveStatus } from './saving.ts';
import { followOtherTabs } from './other-tabs.ts';
import { persistOnceThereIsWork } from './project.ts';
import { loadSettings } from './settings.ts';
import { useSideJobs } from './side-jobs.ts';
import { isTeachingBusy, restoreTeaching } from './teaching-startup.ts';
import { isTrainingBusy, readUnfinished } from './train.ts';

/** Whether closing the tab would end a job. */
export function isBusy(): boolean {
  return isTeachingBusy() || isTrainingBusy() || Object.values(useSideJobs.getState()).some(Boolean);
}

/** Resolves once the stored work is in the stores. The model goes on opening in the background. */
export async function restoreWork(): Promise<void> {
  if (!isSecureContext) {
    throw new UserError('Browsers store models only for https addresses and localhost. Open Yakugo at one of those.');
  }
  await Promise.all([loadSettings().then(loadCorpus), refreshVersions()]);
  await restoreTeaching();
  followOtherTabs();
  persistOnceThereIsWork();

  const flush = () => void saveQueue.flush();
  document.addEventListener('visibilitychange', flush);
  addEventListener('pagehide', flush);
  addEventListener('beforeunload', (event) => {
    flush();
    // A browser may drop a write that is under way when its page goes. This one ends while she is being asked.
    if (isBusy() || useSaveStatus.getState().state !== 'saved') event.preventDefault();
  });

  void openChosenModel();
  attempt(readUnfinished());
  // Leftovers only take up space, so failing to clear them is no reason to stop.
  sweepFiles().catch(console.warn);
}
