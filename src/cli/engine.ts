import { existsSync } from 'node:fs';
import type { DeviceChoice } from '../core/contract.ts';
import { UserError } from '../core/errors.ts';
import { type ChosenDevice, chooseDevice } from '../jobs/device.ts';
import { Model } from '../jobs/model.ts';
import { findModel } from './find-model.ts';
import { readModelFolder } from './model-folders.ts';
import { installWebGpu, nodeThreads } from './node-host.ts';
import type { ModelOptions } from './options.ts';
import { BUILT_IN_MODEL } from './paths.ts';

/** On Linux a GPU shows as one of these. Without any, loading Dawn only costs time and prints its warnings. */
const GPU_NODES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

export async function openDevice(choice: DeviceChoice): Promise<ChosenDevice> {
  const mayHaveGpu = process.platform !== 'linux' || GPU_NODES.some((path) => existsSync(path));
  if (choice === 'webgpu') await installWebGpu();
  // Where Dawn does not load there is no adapter, and the choice falls on the CPU.
  else if (choice === 'auto' && mayHaveGpu) await installWebGpu().catch(() => {});
  return chooseDevice(nodeThreads(), choice);
}

export async function openModel({ model: path, device, from = [], to }: ModelOptions): Promise<Model> {
  const reading = path ? findModel(path, { sources: from, targets: to ? [to] : [] }) : readModelFolder(BUILT_IN_MODEL);
  const [folder, chosen] = await Promise.all([reading, openDevice(device)]);
  const model = new Model(folder, chosen.device, true);
  const { sources } = model.profile;
  const unknown = from.filter((language) => !sources.includes(language));
  if (unknown.length > 0) throw new UserError(`The model reads ${sources.join(' and ')}, not ${unknown.join(' or ')}.`);
  return model;
}
