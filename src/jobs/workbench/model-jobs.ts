// What the page asks about models as wholes.
import type { DeviceChoice, DeviceReport, ModelDescription } from '../../core/contract.ts';
import { sizeOf } from '../../core/model/safetensors.ts';
import { withoutWeights } from '../../core/terms/term-file.ts';
import { parameterShapes } from '../../engine/model/parameters.ts';
import type { Host } from './host.ts';

export interface ModelJobs {
  /** Measures, picks and switches. Until it is called, the first job acts as if it had been called with `auto`. */
  useDevice(choice: DeviceChoice): Promise<DeviceReport>;
  describe(modelId: string): Promise<ModelDescription>;
}

export function modelJobs({ models }: Host): ModelJobs {
  return {
    useDevice: (choice) => models.useDevice(choice),
    describe: (modelId) =>
      models.use(modelId, ({ profile, config, generation, lexicon }) => ({
        profile,
        parameters: [...parameterShapes(config).values()].reduce((count, shape) => count + sizeOf(shape), 0),
        defaultBeam: generation.beam,
        terms: lexicon.terms.map(withoutWeights),
      })),
  };
}
