// Keeps this tab in step with what other tabs store, so that it never writes an old state over a newer one.
import { onOtherTab } from '../storage/other-tabs.ts';
import { BUILT_IN, findVersion, loadVersions, openChosenModel } from './models.ts';
import { attempt } from './problem.ts';
import { loadSharedSettings, useSettings } from './settings.ts';
import { loadTeachingRecords } from './teaching-startup.ts';

async function followVersions(): Promise<void> {
  await loadVersions();
  const { modelId } = useSettings.getState();
  if (modelId !== BUILT_IN.id && !findVersion(modelId)) await openChosenModel();
}

export function followOtherTabs(): void {
  onOtherTab('versions', () => attempt(followVersions()));
  onOtherTab('settings', () => attempt(loadSharedSettings()));
  onOtherTab('records', () => attempt(loadTeachingRecords()));
}
