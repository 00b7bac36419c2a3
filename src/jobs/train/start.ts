import { encodeJson, type ModelFolder } from '../../core/model/folder.ts';
import type { Row } from '../../core/rows/row.ts';
import type { Plan } from '../../core/training/plan.ts';
import type { Model } from '../model.ts';
import { extension } from './extend.ts';
import { newModel } from './new-model.ts';
import { type Run, stage } from './stages.ts';
import { rememberedFolder } from './store.ts';

/** The model before its first step: a new one, or `base` with a vocabulary that serves the plan. */
export async function startingFolder(plan: Plan, rows: readonly Row[], run: Run, base?: Model): Promise<ModelFolder> {
  const files = await rememberedFolder(run.store, () =>
    base ? extension(base, plan, rows, stage('vocabulary', run)) : newModel(plan, rows, stage('vocabulary', run)),
  );
  return withProfile(new Map([...(base?.folder ?? []), ...files]), plan, base);
}

export function withProfile(folder: ModelFolder, plan: Plan, base?: Model): ModelFolder {
  return new Map([...folder, ['yakugo.json', encodeJson({ ...base?.profile, ...plan.profile })]]);
}
