import type { DeviceChoice } from '../core/contract.ts';
import { type ChosenDevice, Devices } from '../engine/devices.ts';
import type { ThreadHost } from './threads.ts';

export type { ChosenDevice } from '../engine/devices.ts';

/** For a host that keeps one device for all its life. */
export function chooseDevice(threads: ThreadHost, choice: DeviceChoice): Promise<ChosenDevice> {
  return new Devices(threads).choose(choice);
}
