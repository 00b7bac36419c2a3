// The page's runs. Each stores what it was asked, so that any later visit can resume it without the corpus.
import type { JobControl } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import {
  type Outcomes,
  PAGE_RUN,
  type PageRun,
  type RunKind,
  type RunStore,
  type TrainData,
  type TrainProgress,
} from '../../core/training/contract.ts';
import { discardPageRun, readStored, writeStored } from '../../core/training/stored.ts';
import type { Model } from '../model.ts';
import { mixExperiment } from '../train/experiment.ts';
import { trainingSpeed } from '../train/speed.ts';
import type { Run } from '../train/stages.ts';
import { within } from '../train/store.ts';
import { trainModel } from '../train/train.ts';
import type { Host } from './host.ts';

export interface TrainingJobs {
  /** In GFLOP/s, for estimates. The model only lends its device. */
  trainingSpeed(modelId: string, width: number): Promise<number>;
  /** Starts a run, or without one resumes the stored one. Cancelling pauses it. Its outcome is stored in its place. */
  train(
    kind: RunKind,
    fresh: { request: PageRun; data: TrainData } | undefined,
    control: JobControl<TrainProgress>,
  ): Promise<void>;
}

export function trainingJobs({ models, library, runs }: Host): TrainingJobs {
  async function compute(
    kind: RunKind,
    request: PageRun,
    data: TrainData,
    run: Run,
    model: Model,
  ): Promise<Outcomes[RunKind]> {
    const { options, name, modelId: parentId } = request;
    if (kind === 'experiment') return mixExperiment(data, options, run, model);
    const { folder, summary, filled } = await trainModel(data, options, run, model);
    const modelId = await (options.size ? library.addOriginal(name, folder) : library.add(parentId, folder, name));
    return { modelId, summary, filled };
  }

  async function goOn(
    kind: RunKind,
    files: RunStore,
    request: PageRun,
    data: TrainData,
    control: JobControl<TrainProgress>,
  ): Promise<void> {
    const own = within(files, PAGE_RUN.part);
    let latest: TrainProgress | undefined;
    // So the page shows a paused run just as far as it is stored.
    async function write(name: string, bytes: Uint8Array): Promise<void> {
      await own.write(name, bytes);
      if (latest?.log) await writeStored(files, PAGE_RUN.progress, latest);
    }
    const onProgress = (progress: TrainProgress): void => control.onProgress?.((latest = progress));
    const outcome = await models.useAtLength(request.modelId, (model) =>
      compute(
        kind,
        request,
        data,
        { device: model.device, store: { ...own, write }, signal: control.signal, onProgress },
        model,
      ),
    );
    await writeStored(files, PAGE_RUN.outcome, outcome);
    await discardPageRun(files);
  }

  async function start(
    kind: RunKind,
    files: RunStore,
    request: PageRun,
    data: TrainData,
    control: JobControl<TrainProgress>,
  ): Promise<void> {
    try {
      await discardPageRun(files);
      await writeStored(files, PAGE_RUN.data, data);
      await writeStored(files, PAGE_RUN.request, request);
      await goOn(kind, files, request, data, control);
    } catch (error) {
      // A run that failed before its first checkpoint has nothing to resume.
      if (!control.signal?.aborted && !(await files.read(PAGE_RUN.progress))) await discardPageRun(files);
      throw error;
    }
  }

  return {
    trainingSpeed: (modelId, width) => models.use(modelId, ({ device }) => trainingSpeed(device, width)),
    train: (kind, fresh, control) =>
      runs.use(kind, async (files) => {
        const stored = await readStored<PageRun>(files, PAGE_RUN.request);
        if (fresh && stored) throw new UserError('Another tab has left a run unfinished. Resume or discard it first.');
        if (fresh) return start(kind, files, fresh.request, fresh.data, control);
        const data = stored && (await readStored<TrainData>(files, PAGE_RUN.data));
        if (!data) throw new UserError('This run has been finished or discarded in another tab.');
        return goOn(kind, files, stored, data, control);
      }),
  };
}
