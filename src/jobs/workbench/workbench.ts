// The engine worker's API.
import type { ThreadHost } from '../threads.ts';
import { type CorpusJobs, corpusJobs } from './corpus-jobs.ts';
import { type DiscoveryJobs, discoveryJobs } from './discovery-jobs.ts';
import type { Host } from './host.ts';
import { type ModelJobs, modelJobs } from './model-jobs.ts';
import { OpenModels } from './open-models.ts';
import { type TeachingJobs, teachingJobs } from './teaching-jobs.ts';
import { type TrainingJobs, trainingJobs } from './training-jobs.ts';
import { type TranslationJobs, translationJobs } from './translation-jobs.ts';

export type Workbench = CorpusJobs & DiscoveryJobs & ModelJobs & TeachingJobs & TrainingJobs & TranslationJobs;

export function createWorkbench({ threads, ...stores }: Omit<Host, 'models'> & { threads: ThreadHost }): Workbench {
  const host = { ...stores, models: new OpenModels(threads, (modelId) => stores.library.read(modelId)) };
  return {
    ...corpusJobs(host),
    ...discoveryJobs(host),
    ...modelJobs(host),
    ...teachingJobs(host),
    ...trainingJobs(host),
    ...translationJobs(host),
  };
}
