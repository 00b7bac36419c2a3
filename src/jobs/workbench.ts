import { UserError } from '../core/errors.ts';
import { sizeOf } from '../core/model/safetensors.ts';
import { maskTarget } from '../core/tokenizer/mask.ts';
import { parameterShapes } from '../engine/model/parameters.ts';
import { attend } from './attend.ts';
import { OpenModels } from './open-models.ts';
import { fineTune } from './teach/fine-tune.ts';
import type { ThreadHost } from './threads.ts';
import { translate } from './translate.ts';
import type { ModelLibrary, Workbench } from './workbench-api.ts';

export function createWorkbench({ library, threads }: { library: ModelLibrary; threads: ThreadHost }): Workbench {
  const models = new OpenModels(threads, (modelId) => library.read(modelId));
  let trainingRuns = 0;
  return {
    async useDevice(choice) {
      if (trainingRuns > 0) throw new UserError('The device cannot change during a run. Wait for it, or cancel it.');
      return models.useDevice(choice);
    },
    describe: (modelId) =>
      models.use(modelId, ({ profile, config, generation }) => ({
        profile,
        parameters: [...parameterShapes(config).values()].reduce((count, shape) => count + sizeOf(shape), 0),
        defaultBeam: generation.beam,
      })),
    maskTarget: (modelId, text, spans, context) =>
      models.use(modelId, ({ tokenizer }) => maskTarget(tokenizer, text, spans, context)),
    translate: (modelId, request, control) => models.use(modelId, (model) => translate(model, request, control)),
    attend: (modelId, request) => models.use(modelId, (model) => attend(model, request)),
    async teach(modelId, request, control) {
      trainingRuns++;
      try {
        const { files, summary } = await models.use(modelId, (model) => fineTune(model, request, control));
        return { modelId: await library.add(modelId, files), summary };
      } finally {
        trainingRuns--;
      }
    },
  };
}
