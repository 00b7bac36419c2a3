// Keeps the device and the last few models open between jobs, and lets no job lose either while it runs.
import type { DeviceChoice, DeviceReport } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import type { Device } from '../../engine/device.ts';
import { type ChosenDevice, Devices } from '../../engine/devices.ts';
import type { ThreadHost } from '../../engine/wasm/threads.ts';
import { Model } from '../model.ts';

/** A version and its parent, side by side, and one more. */
const KEPT_MODELS = 3;

interface Entry {
  readonly model: Promise<Model>;
  users: number;
}

export class OpenModels {
  private readonly devices: Devices;
  private chosen?: Promise<ChosenDevice>;
  /** Least recently used first. */
  private readonly entries = new Map<string, Entry>();
  private readonly running = new Set<Promise<unknown>>();
  private longJobs = 0;

  constructor(
    threads: ThreadHost,
    private readonly read: (modelId: string) => Promise<ModelFolder>,
  ) {
    this.devices = new Devices(threads);
  }

  /** Waits for the jobs that have begun; later ones wait for it. If it fails, the earlier device stays. */
  async useDevice(choice: DeviceChoice): Promise<DeviceReport> {
    if (this.longJobs > 0 && !this.devices.gpuFailed) {
      throw new UserError('The device cannot change during a run. Wait for it, or cancel it.');
    }
    const earlier = this.chosen;
    const switched = Promise.allSettled([earlier, ...this.running]).then(async () => {
      await this.closeIdle(0);
      return this.devices.choose(choice);
    });
    this.chosen = switched.catch(async () => this.devices.choose((await earlier)?.report.kind ?? 'cpu'));
    // A failure reaches the caller through `switched`, and each later job through `chosen`.
    this.chosen.catch(() => {});
    return (await switched).report;
  }

  async use<Result>(modelId: string, job: (model: Model) => Result | Promise<Result>): Promise<Result> {
    this.chosen ??= this.devices.choose('auto');
    const run = this.chosen.then(({ device }) => this.runOn(device, modelId, job));
    this.running.add(run);
    try {
      return await run;
    } finally {
      this.running.delete(run);
    }
  }

  /** For a job too long for a change of device to wait for. */
  async useAtLength<Result>(modelId: string, job: (model: Model) => Promise<Result>): Promise<Result> {
    this.longJobs++;
    try {
      // Training needs a second copy of the weights, and three large models beside it would pass 2 GB.
      return await this.use(modelId, (model) => this.closeIdle(1).then(() => job(model)));
    } finally {
      this.longJobs--;
    }
  }

  private async runOn<Result>(
    device: Device,
    id: string,
    job: (model: Model) => Result | Promise<Result>,
  ): Promise<Result> {
    const entry = this.entries.get(id) ?? {
      model: this.read(id).then((folder) => new Model(folder, device)),
      users: 0,
    };
    this.entries.delete(id);
    this.entries.set(id, entry);
    entry.users++;
    try {
      const model = await entry.model.catch((error: unknown) => {
        this.entries.delete(id);
        throw error;
      });
      return await job(model);
    } finally {
      entry.users--;
      await this.closeIdle(KEPT_MODELS);
    }
  }

  private async closeIdle(kept: number): Promise<void> {
    for (const [id, { model, users }] of this.entries) {
      if (this.entries.size <= kept || users > 0) continue;
      this.entries.delete(id);
      (await model).dispose();
    }
  }
}
