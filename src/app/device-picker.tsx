import { type ReactElement, use } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import type { DeviceChoice, DeviceReport } from '../core/contract.ts';
import { chooseDevice, useDevice } from '../state/engine.ts';
import { hrefOf } from '../state/route.ts';
import { useSettings } from '../state/settings.ts';
import { useTeaching } from '../state/teaching.ts';
import { Choice } from '../ui/choices.tsx';
import { useMessages } from '../ui/messages/context.ts';
import type { Messages } from '../ui/messages/en.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { Dropdown } from '../ui/overlays.tsx';

const CHOICES: readonly DeviceChoice[] = ['auto', 'webgpu', 'cpu'];

function describe(m: Messages, choice: DeviceChoice, report?: DeviceReport): string {
  if (choice === 'auto') return m.device.autoHint;
  const gflops = report?.gflops[choice];
  const speed = gflops === undefined ? m.device.notMeasured : m.device.speed(gflops);
  const detail =
    choice === 'cpu' ? report?.cpu && m.device.threads(report.cpu.threads) : (report?.webgpuProblem ?? report?.adapter);
  return detail ? `${speed} · ${m.phrase(detail)}` : speed;
}

function BenchmarkLink(): ReactElement {
  const m = useMessages();
  const dropdown = use(OverlayTriggerStateContext);
  return (
    <a href={hrefOf('benchmark')} onClick={() => dropdown?.close()}>
      {m.benchmark.link}
    </a>
  );
}

export function DevicePicker(): ReactElement {
  const m = useMessages();
  const chosen = useSettings((settings) => settings.device);
  const { switching, report, error } = useDevice();
  const busy = useTeaching(({ job }) => job.phase === 'running');
  const unsettled = switching ? m.device.measuring : m.device.failed(m.device.names[chosen]);
  const status = report && !switching && error === undefined ? m.device.names[report.kind] : unsettled;
  return (
    <Dropdown
      label={
        <>
          <span className="muted">{m.device.label}</span> {status}
        </>
      }
    >
      <fieldset disabled={busy}>
        <legend>{m.device.legend}</legend>
        {CHOICES.map((choice) => (
          <Choice
            key={choice}
            group="device"
            label={m.device.names[choice]}
            hint={describe(m, choice, report)}
            checked={choice === chosen}
            onChoose={() => chooseDevice(choice)}
          />
        ))}
      </fieldset>
      {error !== undefined && <ErrorNotice error={error} onRetry={() => chooseDevice(chosen)} />}
      {busy && <p className="hint">{m.device.locked}</p>}
      {report?.cpu?.fusedMultiplyAdd === false && <p className="hint">{m.storage.slower.noRelaxedSimd}</p>}
      {report?.cpu?.sharedMemory === false && <p className="hint">{m.storage.slower.noSharedMemory}</p>}
      {!crossOriginIsolated && <p className="hint">{m.device.notIsolated}</p>}
      <BenchmarkLink />
    </Dropdown>
  );
}
