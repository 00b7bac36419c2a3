import type {
  Alternative,
  AttentionMaps,
  AttentionRequest,
  ContinueRequest,
  CountProgress,
  FileRequest,
  JobControl,
  TranslatedFile,
  TranslateProgress,
  TranslateRequest,
  Translation,
} from '../../core/contract.ts';
import { type PlainText, readPlainText } from '../../core/documents/plain-text.ts';
import type { InputFile } from '../../core/formats/import-types.ts';
import type { Language } from '../../core/rows/row.ts';
import { attend } from '../attend.ts';
import type { Model } from '../model.ts';
import { type Memory, translate } from '../translate.ts';
import { continueSentence } from '../translation/continue.ts';
import { translateFile } from '../translation/file.ts';
import type { Host } from './host.ts';

export interface TranslationJobs {
  translate(
    modelId: string,
    request: TranslateRequest,
    control?: JobControl<TranslateProgress>,
  ): Promise<Translation[]>;
  continueSentence(modelId: string, request: ContinueRequest): Promise<Alternative[]>;
  /** Undefined for a file of any other format. */
  readPlainText(file: InputFile, languages: readonly Language[]): Promise<PlainText | undefined>;
  translateFile(modelId: string, request: FileRequest, control?: JobControl<CountProgress>): Promise<TranslatedFile>;
  attend(modelId: string, request: AttentionRequest, control?: JobControl<never>): Promise<AttentionMaps>;
}

const REMEMBERED_SENTENCES = 20_000;

export function translationJobs({ models }: Host): TranslationJobs {
  // A key pressed in a long text has one sentence decoded, and not all of them.
  const memories = new WeakMap<Model, Memory>();
  function memoryOf(model: Model): Memory {
    // A full one is replaced and not emptied, since a running job may hold it.
    if ((memories.get(model)?.size ?? Infinity) > REMEMBERED_SENTENCES) memories.set(model, new Map());
    return memories.get(model)!;
  }
  return {
    translate: (modelId, request, control) =>
      models.use(modelId, (model) => translate(model, request, control, memoryOf(model))),
    continueSentence: (modelId, request) => models.use(modelId, (model) => continueSentence(model, request)),
    readPlainText,
    translateFile: (modelId, request, control) =>
      models.useAtLength(modelId, (model) => translateFile(model, request, control)),
    attend: (modelId, request, control) => models.use(modelId, (model) => attend(model, request, control)),
  };
}
