import type {
  AttentionMaps,
  AttentionRequest,
  CountProgress,
  JobControl,
  TranslateRequest,
  Translation,
} from '../../core/contract.ts';
import { attend } from '../attend.ts';
import { translate } from '../translate.ts';
import type { Host } from './host.ts';

export interface TranslationJobs {
  translate(modelId: string, request: TranslateRequest, control?: JobControl<CountProgress>): Promise<Translation[]>;
  attend(modelId: string, request: AttentionRequest): Promise<AttentionMaps>;
}

export function translationJobs({ models }: Host): TranslationJobs {
  return {
    translate: (modelId, request, control) => models.use(modelId, (model) => translate(model, request, control)),
    attend: (modelId, request) => models.use(modelId, (model) => attend(model, request)),
  };
}
