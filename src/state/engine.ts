// The engine's worker, and the device that it runs on.
import { create } from 'zustand';
import { connectEngine } from '../bridge/workers.ts';
import type { DeviceChoice, DeviceReport } from '../core/contract.ts';
import { setSetting, useSettings } from './settings.ts';

/** Empty while the devices are being measured. */
interface DeviceState {
  readonly report?: DeviceReport;
  readonly error?: unknown;
}

export const useDevice = create<DeviceState>(() => ({}));

// Every new worker, the one after a crash too, is first told the remembered device.
export const engine = connectEngine(() => void applyDevice());

let latestRequest = 0;

async function applyDevice(): Promise<void> {
  const request = ++latestRequest;
  useDevice.setState({}, true);
  const state = await engine.call('useDevice', useSettings.getState().device).then(
    (report) => ({ report }),
    (error: unknown) => ({ error }),
  );
  if (request === latestRequest) useDevice.setState(state, true);
}

export function chooseDevice(choice: DeviceChoice): void {
  setSetting('device', choice);
  void applyDevice();
}
