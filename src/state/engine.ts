// The engine's worker, and the device that it runs on.
import { create } from 'zustand';
import { connectEngine } from '../bridge/workers.ts';
import type { DeviceChoice, DeviceReport } from '../core/contract.ts';
import { DeviceError } from '../core/errors.ts';
import { setSetting, useSettings } from './settings.ts';

interface DeviceState {
  readonly switching: boolean;
  /** From the last switch that worked. After one that failed, the engine stays on that device. */
  readonly report?: DeviceReport;
  readonly error?: unknown;
}

export const useDevice = create<DeviceState>(() => ({ switching: true }));

export const engine = connectEngine({
  // Every new worker, the one after a crash too, is first told the remembered device.
  onStart: () => void applyDevice(),
  onFailure(job, error) {
    const onGpu = useDevice.getState().report?.kind === 'webgpu';
    // A GPU that has failed is opened afresh. The caller hears first, or it might take the change for a reason to retry.
    if (onGpu && error instanceof DeviceError && job !== 'useDevice') setTimeout(() => void applyDevice());
  },
});

let latestRequest = 0;

async function applyDevice(): Promise<void> {
  const request = ++latestRequest;
  useDevice.setState({ switching: true, error: undefined });
  const state = await engine.call('useDevice', useSettings.getState().device).then(
    (report) => ({ report }),
    (error: unknown) => ({ error }),
  );
  if (request === latestRequest) useDevice.setState({ ...state, switching: false });
}

export function chooseDevice(choice: DeviceChoice): void {
  setSetting('device', choice);
  void applyDevice();
}
