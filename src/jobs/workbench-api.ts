// The engine worker's API, and what it needs from its host.
import type {
  AttentionMaps,
  AttentionRequest,
  CountProgress,
  DeviceChoice,
  DeviceReport,
  JobControl,
  ModelDescription,
  TeachProgress,
  TeachRequest,
  TeachSummary,
  TranslateRequest,
  Translation,
} from '../core/contract.ts';
import type { ModelFolder } from '../core/model/folder.ts';
import type { Span } from '../core/rows/row.ts';
import type { MaskedToken } from '../core/tokenizer/token.ts';

export interface ModelLibrary {
  read(modelId: string): Promise<ModelFolder>;
  /** Stores a new version, made of these files and the parent's others. Resolves to its id once it is whole. */
  add(parentId: string, changedFiles: ModelFolder): Promise<string>;
}

export interface Workbench {
  /** Measures, picks and switches. Until it is called, the first job acts as if it had been called with `auto`. */
  useDevice(choice: DeviceChoice): Promise<DeviceReport>;
  describe(modelId: string): Promise<ModelDescription>;
  maskTarget(modelId: string, text: string, spans: readonly Span[], context: number): Promise<MaskedToken[]>;
  translate(modelId: string, request: TranslateRequest, control?: JobControl<CountProgress>): Promise<Translation[]>;
  teach(
    modelId: string,
    request: TeachRequest,
    control?: JobControl<TeachProgress>,
  ): Promise<{ modelId: string; summary: TeachSummary }>;
  attend(modelId: string, request: AttentionRequest): Promise<AttentionMaps>;
}
