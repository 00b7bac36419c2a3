import type { TeachMethod, TeachSummary } from '../core/terms/contract.ts';
import { useCorpus } from './corpus.ts';
import { engine } from './engine.ts';
import { describeModel, targetAmong } from './models.ts';
import { useSettings } from './settings.ts';

export function exportModel(modelId: string): Promise<Blob> {
  return engine.call('exportModel', modelId);
}

/** Of the open corpus. */
export async function exportExamples(
  modelId: string,
  method: TeachMethod,
): Promise<Pick<TeachSummary, 'examples' | 'skipped'> & { file: Blob }> {
  const { context } = useSettings.getState();
  const { targets } = (await describeModel(modelId)).profile;
  const rows = useCorpus.getState().entries.map((entry) => entry.row);
  return engine.call('exportExamples', modelId, { rows, method, context, target: targetAmong(targets) });
}
