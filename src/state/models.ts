// The models that can be chosen, and what the current one reads and writes.
import { create } from 'zustand';
import type { ModelDescription } from '../core/contract.ts';
import type { VersionRecord } from '../core/project/contract.ts';
import type { Language } from '../core/rows/row.ts';
import { BUILT_IN_ID, BUILT_IN_PATH, BUILT_IN_SOURCES } from '../storage/built-in.ts';
import { loadFile } from '../storage/file-store.ts';
import { tellOtherTabs } from '../storage/other-tabs.ts';
import { deleteVersion, listVersions, renameVersion } from '../storage/versions.ts';
import { engine } from './engine.ts';
import { setSetting, useSettings } from './settings.ts';

export type Version = VersionRecord;

export const BUILT_IN = { id: BUILT_IN_ID } as const;

export interface CurrentModel {
  readonly id: string;
  readonly description: ModelDescription;
  readonly sources: readonly Language[];
  readonly target: Language;
}

interface ModelsState {
  readonly versions: readonly Version[];
  /** The chosen model once the engine has opened it. While the next one opens, the last stays. */
  readonly current?: CurrentModel;
  readonly error?: unknown;
}

export const useModels = create<ModelsState>(() => ({ versions: [] }));

export async function loadVersions(): Promise<void> {
  useModels.setState({ versions: await listVersions() });
}

/** After this tab has changed them. */
export function refreshVersions(): Promise<void> {
  tellOtherTabs('versions');
  return loadVersions();
}

/** The one last chosen, or else the first. */
export function targetAmong(targets: readonly Language[]): Language {
  const { target } = useSettings.getState();
  return targets.includes(target) ? target : targets[0];
}

/** Opens the chosen model, or the built-in one if that version is gone. */
export async function openChosenModel(): Promise<void> {
  const id = useSettings.getState().modelId;
  if (id !== BUILT_IN.id && !findVersion(id)) return chooseModel(BUILT_IN.id);
  useModels.setState({ error: undefined });
  const state = await engine.call('describe', id).then(
    (description) => {
      const { sources, targets } = description.profile;
      return { current: { id, description, sources, target: targetAmong(targets) } };
    },
    (error: unknown) => ({ current: undefined, error }),
  );
  if (id === useSettings.getState().modelId) useModels.setState(state);
}

export function findVersion(id: string): Version | undefined {
  return useModels.getState().versions.find((version) => version.id === id);
}

/** The current model, as soon as there is one. */
export function whenModelOpens(): Promise<CurrentModel> {
  return new Promise((resolve) => {
    const look = ({ current }: ModelsState): void => {
      if (!current) return;
      stop();
      resolve(current);
    };
    const stop = useModels.subscribe(look);
    look(useModels.getState());
  });
}

/** The languages that a model reads, known without opening it. */
export function sourcesOfModel(id: string): readonly Language[] {
  return findVersion(id)?.profile.sources ?? BUILT_IN_SOURCES;
}

export function chooseModel(id: string): Promise<void> {
  setSetting('modelId', id);
  return openChosenModel();
}

export function chooseTarget(target: Language): void {
  setSetting('target', target);
  useModels.setState(({ current }) => ({ current: current && { ...current, target } }));
}

export function describeModel(id: string): Promise<ModelDescription> {
  return engine.call('describe', id);
}

/** The first ancestor that still exists, which may be the model itself. */
export function rootOf(id: string): string {
  const parentId = findVersion(id)?.parentId;
  return parentId ? rootOf(parentId) : id;
}

const cardUrls = new Map<string, string>();

/** An address at which the model's card shows as plain text, if it has one. */
export async function cardUrl(id: string): Promise<string | undefined> {
  if (id === BUILT_IN.id) return `${BUILT_IN_PATH}README.md`;
  const file = findVersion(id)?.files['README.md'];
  if (!file || cardUrls.has(file.hash)) return file && cardUrls.get(file.hash);
  const bytes = (await loadFile(file)) as Uint8Array<ArrayBuffer> | undefined;
  if (bytes) cardUrls.set(file.hash, URL.createObjectURL(new Blob([bytes], { type: 'text/plain; charset=utf-8' })));
  return cardUrls.get(file.hash);
}

export async function renameModel(id: string, name: string): Promise<void> {
  await renameVersion(id, name);
  await refreshVersions();
}

export async function deleteModel(id: string): Promise<void> {
  const parentId = findVersion(id)?.parentId ?? BUILT_IN.id;
  try {
    await deleteVersion(id);
    if (id === useSettings.getState().modelId) await chooseModel(parentId);
  } finally {
    await refreshVersions();
  }
}
