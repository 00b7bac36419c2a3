// What the page asks about models as wholes.
import type {
  BenchmarkResult,
  CountProgress,
  DeviceChoice,
  DeviceReport,
  JobControl,
  ModelDescription,
} from '../../core/contract.ts';
import type {
  DownloadRequest,
  ImportOutcome,
  ImportProgress,
  Languages,
  LocalFile,
  UnfinishedDownload,
} from '../../core/model/contract.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { zipFolder } from '../../core/model/zip.ts';
import type { TeachRequest, TeachSummary } from '../../core/terms/contract.ts';
import { withoutWeights } from '../../core/terms/term-file.ts';
import { parameterCount } from '../../engine/training/trained-weights.ts';
import { benchmark } from '../benchmark.ts';
import { downloadModel, unfinishedDownloads } from '../models/download.ts';
import { exportExamples } from '../models/examples.ts';
import { exportFolder } from '../models/export.ts';
import { type Imported, importModel } from '../models/import.ts';
import { localSource } from '../models/source.ts';
import type { Host } from './host.ts';

export interface ModelJobs {
  /** Measures, picks and switches. Until it is called, the first job acts as if it had been called with `auto`. */
  useDevice(choice: DeviceChoice): Promise<DeviceReport>;
  benchmark(modelId: string, control?: JobControl<CountProgress>): Promise<BenchmarkResult>;
  describe(modelId: string): Promise<ModelDescription>;
  /** Begins a download, or resumes an unfinished one of that name. */
  downloadModel(request: DownloadRequest, control?: JobControl<ImportProgress>): Promise<ImportOutcome>;
  unfinishedDownloads(): Promise<UnfinishedDownload[]>;
  discardDownload(name: string): Promise<void>;
  importModel(
    files: readonly LocalFile[],
    languages: Partial<Languages>,
    control?: JobControl<ImportProgress>,
  ): Promise<ImportOutcome>;
  /** A zip. */
  exportModel(modelId: string): Promise<Blob>;
  /** JSON Lines, or a zip that holds the model too if the examples needed new pieces. */
  exportExamples(
    modelId: string,
    request: TeachRequest,
  ): Promise<Pick<TeachSummary, 'examples' | 'skipped'> & { file: Blob }>;
}

function zipOf(folder: ModelFolder): Blob {
  return new Blob(zipFolder(folder) as Uint8Array<ArrayBuffer>[], { type: 'application/zip' });
}

export function modelJobs({ models, library, downloads }: Host): ModelJobs {
  async function store(imported: Imported, control?: JobControl<ImportProgress>): Promise<ImportOutcome> {
    control?.signal?.throwIfAborted();
    if ('unknown' in imported) return imported;
    control?.onProgress?.({ stage: 'storing' });
    return { modelId: await library.addOriginal(imported.name, imported.folder) };
  }

  return {
    useDevice: (choice) => models.useDevice(choice),
    benchmark: (modelId, control) => models.useAtLength(modelId, (model) => benchmark(model, control)),
    describe: (modelId) =>
      models.use(modelId, ({ profile, config, generation, lexicon }) => ({
        profile,
        config,
        parameters: parameterCount(config),
        defaultBeam: generation.beam,
        terms: lexicon.terms.map(withoutWeights),
      })),
    downloadModel: async (request, control) => store(await downloadModel(downloads, request, control), control),
    unfinishedDownloads: () => unfinishedDownloads(downloads),
    discardDownload: (name) => downloads.use(name, (folder) => folder.discard()),
    importModel: async (files, languages, control) =>
      store(await importModel(await localSource(files), languages), control),
    exportModel: async (modelId) => zipOf(exportFolder(await library.read(modelId))),
    async exportExamples(modelId, request) {
      const { jsonLines, extended, ...counts } = await models.use(modelId, (model) => exportExamples(model, request));
      const file = extended
        ? zipOf(new Map([...exportFolder(extended), ['examples.jsonl', new TextEncoder().encode(jsonLines)]]))
        : new Blob([jsonLines], { type: 'application/jsonl' });
      return { file, ...counts };
    },
  };
}
